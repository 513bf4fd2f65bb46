#include "words/code/outline.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <sstream>

#include "support/enum_names.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::words {
namespace {

Outline parse_outline(const std::string& marked_up) {
  Outline outline;
  std::istringstream lines{marked_up};
  std::getline(lines, outline.title);
  for (std::string line; std::getline(lines, line);) {
    const std::size_t at = std::min(line.find(" @"), line.size());
    OutlineLine& parsed = outline.lines.emplace_back(OutlineLine{line.substr(0, at)});
    std::istringstream tags{line.substr(std::min(at + 2, line.size()))};
    for (std::string tag; tags >> tag; parsed.tags.push_back(tag)) {
      if (tag.starts_with('!')) parsed.rule = enum_named<Rule>(tag.substr(1));
    }
  }
  return outline;
}

/// The tags that stand for an event, the most exact first.
std::vector<std::string> tags_of(const trace::Event& event, const trace::State& state) {
  const std::string point{name_of(event.point)};
  if (event.point == Point::skip_rule) return {"!" + std::string{name_of(event.rule())}};
  if (event.point == Point::rearm) return {std::string{name_of(state.tasks[event.task].repeat)}};
  return {point + (event.holds ? "+" : "-"), point};
}

}  // namespace

const Outline* outline_of(Method method) {
  static const auto outlines = [] {
    std::map<Method, Outline> all;
    for (const Method each : enum_values<Method>) {
      const auto found = catalogue().find("outline." + std::string{name_of(each)});
      if (found != catalogue().end()) all[each] = parse_outline(found->second);
    }
    return all;
  }();
  const auto found = outlines.find(method);
  return found == outlines.end() ? nullptr : &found->second;
}

const Outline& outline_with(Rule rule) {
  // From the last, because a tie matters most on the way down.
  const auto methods = enum_values<Method> | std::views::reverse;
  return *outline_of(*std::ranges::find_if(methods, [&](Method method) {
    return outline_of(method) && std::ranges::contains(outline_of(method)->lines, rule, &OutlineLine::rule);
  }));
}

OutlinePlace outline_place_of(const Naming& naming, trace::Slot slot, bool enters_heap) {
  if (slot == trace::nobody || slot >= naming.state.threads.size()) return {};
  const trace::ThreadState& thread = naming.state.threads[slot];
  if (thread.activity == trace::Activity::absent) return {};
  const bool is_in_task = thread.is_in_run && (thread.site.path == 0 || thread.activity == trace::Activity::working);
  const trace::Event site =
      is_in_task ? trace::Event{.point = Point::begin_run, .path = code(Method::run_task)} : thread.site;

  std::vector<std::string> tags = tags_of(site, naming.state);
  const auto event_tags = std::ssize(tags);
  for (trace::CallPath path = site.path; path != 0; path >>= trace::bits_per_call) {
    const Method method = trace::innermost(path);
    const bool is_heaps = method <= Method::sift_down;
    // These three are one line of their caller's outline, and need their own only when a setter calls them.
    const bool is_helper =
        method == Method::add_worker || method == Method::interrupt_idle || method == Method::drop_forbidden;
    const bool is_shown =
        is_heaps ? enters_heap : !naming.scenario.is_heap_only && (!is_helper || path == code(method));
    const Outline* outline = is_shown ? outline_of(method) : nullptr;
    for (std::size_t tag = 0; outline && tag < tags.size(); ++tag) {
      const auto line = std::ranges::find_if(
          outline->lines, [&](const OutlineLine& it) { return std::ranges::contains(it.tags, tags[tag]); });
      if (line != outline->lines.end()) return {outline, line - outline->lines.begin()};
    }
    // A thread that is paused between two events is in an operation, but at none of its lines.
    if (outline && !trace::is_from_executor(site.point)) return {outline};
    tags.emplace(tags.begin() + event_tags, name_of(method));
  }
  return {};
}

}  // namespace heapbeat::words
