#include <algorithm>
#include <fstream>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "support/altered_runs.hpp"
#include "words/assets.hpp"
#include "words/code/code_place.hpp"
#include "words/code/java_stack.hpp"
#include "words/code/listing.hpp"

namespace heapbeat::words {
namespace {

using Stack = std::vector<std::string_view>;

/// From the JDK's own bytecode; see tests/conformance/README.md.
bool jdk_calls(std::string_view caller, std::string_view callee) {
  static const auto calls = [] {
    std::vector<std::pair<std::string, std::string>> all;
    std::ifstream file{HEAPBEAT_SOURCE_DIR "/tests/conformance/jdk-calls.tsv"};
    for (std::string from, to; file >> from >> to;) all.emplace_back(from, to);
    return all;
  }();
  return std::ranges::any_of(calls, [&](const auto& call) {
    const bool is_caller = call.first == caller || call.first.ends_with(fmt::format(".{}", caller));
    return is_caller && call.second == callee.substr(callee.find('.') + 1);
  });
}

TEST_CASE("in every Java path that is shown, each frame calls the next in the JDK") {
  std::set<Stack> shown;
  playing::at_each_altered_step([&](const playing::Step& step) {
    for (const trace::Slot slot : threads_in_order(step.after)) {
      if (const auto place = code_place_of({step.scenario, step.after}, slot)) shown.insert(place->java);
    }
  });
  CHECK(shown.size() > 60);
  for (const Stack& stack : shown) {
    INFO(fmt::to_string(fmt::join(stack, " ")));
    CHECK_FALSE(stack.empty());
    for (std::size_t frame = 1; frame < stack.size(); ++frame) CHECK(jdk_calls(stack[frame - 1], stack[frame]));
  }
  CHECK_FALSE(jdk_calls("reExecutePeriodic", "delayedExecute"));
}

TEST_CASE("every variable that is shown beside a line is one that the source has there") {
  std::set<std::pair<Method, std::string_view>> shown;
  playing::at_each_altered_step([&](const playing::Step& step) {
    const auto place = code_place_of({step.scenario, step.after}, step.event.thread);
    for (const Variable& variable : place ? place->variables : std::vector<Variable>{})
      shown.emplace(place->calls.back(), variable.name);
  });
  CHECK(shown.size() > 40);
  for (const auto& [method, name] : shown) {
    const Listing& listing = listing_of(method);
    const std::string_view file = std::ranges::find(source_files(), listing.file, &EmbeddedFile::path)->text;
    const bool is_member = name == "this" || (name.ends_with('_') && file.contains(name));
    CHECK_MESSAGE((is_member || listing.line_with(name)), std::string{name}, " in ", std::string{name_of(method)});
  }
}

TEST_CASE("a periodic task is in runAndReset, and a one-off task in run") {
  std::set<std::pair<bool, std::string_view>> seen;
  playing::at_each_altered_step([&](const playing::Step& step) {
    if (step.event.point != Point::begin_run && step.event.point != Point::work) return;
    const trace::TaskId task = step.after.threads[step.event.thread].task;
    const auto place = code_place_of({step.scenario, step.after}, step.event.thread);
    seen.emplace(step.after.tasks[task].repeat != Repeat::once, place->java.back());
  });
  CHECK(seen ==
        std::set<std::pair<bool, std::string_view>>{{false, "FutureTask.run"}, {true, "FutureTask.runAndReset"}});
}

}  // namespace
}  // namespace heapbeat::words
