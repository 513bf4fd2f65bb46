#include <algorithm>
#include <set>
#include <string>
#include <string_view>

#include <doctest/doctest.h>

#include "format/load.hpp"
#include "format/load_error.hpp"
#include "lessons/lessons.hpp"
#include "play/play.hpp"

namespace heapbeat::lessons {
namespace {

bool is_question(const format::Step& step) { return step.verb == format::Verb::expect && !step.text.empty(); }

/// In the guide, a lone word of lower-case letters, digits and hyphens in backticks is a lesson's name.
std::set<std::string> lessons_in_guide() {
  const std::string guide = format::read_text_file(HEAPBEAT_SOURCE_DIR "/docs/teaching.md");
  std::set<std::string> names;
  for (std::size_t open = guide.find('`'); open != std::string::npos;) {
    const std::size_t close = guide.find('`', open + 1);
    REQUIRE(close != std::string::npos);
    const std::string code = guide.substr(open + 1, close - open - 1);
    const bool is_name = code.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
    if (is_name && !code.empty()) names.insert(code);
    open = guide.find('`', close + 1);
  }
  return names;
}

TEST_CASE("the course has at least 30 lessons, each with a name of its own") {
  CHECK(all().size() >= 30);
  std::set<std::string_view> names;
  for (const Lesson& lesson : all()) {
    const std::string name{lesson.name};
    CAPTURE(name);
    CHECK(names.insert(lesson.name).second);
  }
}

TEST_CASE("every lesson has a goal, a set-up, a question and a takeaway") {
  for (const Lesson& lesson : all()) {
    const std::string name{lesson.name};
    CAPTURE(name);
    const format::Scenario scenario = format::load(lesson.text, name);
    CHECK_FALSE(scenario.goal.empty());
    CHECK_FALSE(scenario.takeaway.empty());
    CHECK(std::ranges::any_of(scenario.steps, is_question));
    const format::Steps& script = scenario.scripts.front().steps;
    REQUIRE_FALSE(script.empty());
    CHECK(scenario.steps[script.front()].is_setup);
  }
}

TEST_CASE("every expect of every lesson is reached and holds") {
  for (const Lesson& lesson : all()) {
    const std::string name{lesson.name};
    CAPTURE(name);
    const format::Scenario scenario = format::load(lesson.text, name);
    play::Listener nobody;
    const play::Playthrough played = play::play(scenario, {}, nobody);
    CHECK(played.count(trace::Verdict::held) > 0);
    CHECK(played.is_success());
  }
}

TEST_CASE("every lesson that the teachers' guide names exists") {
  const std::set<std::string> names = lessons_in_guide();
  CHECK_FALSE(names.empty());
  for (const std::string& name : names) {
    CAPTURE(name);
    CHECK(lessons::find(name) != nullptr);
  }
}

}  // namespace
}  // namespace heapbeat::lessons
