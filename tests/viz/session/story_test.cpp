#include <algorithm>
#include <set>

#include <doctest/doctest.h>

#include "support/enum_names.hpp"
#include "support/viewing.hpp"
#include "words/code/outline.hpp"
#include "words/future_state.hpp"

namespace heapbeat::session {
namespace {

/// The captions at which the story stops, after the opening one.
std::vector<std::string> story_of(const lessons::Source& source) {
  Session session = viewing::recorded(source);
  session.playback().detail = Detail::story;
  std::vector<std::string> captions;
  while (!session.playback().is_at_end()) {
    session.playback().step_forward();
    viewing::settle(session);
    captions.push_back(session.playback().moment().caption.text);
  }
  return captions;
}

/// What stands beside each line of the program at the end of the run.
std::vector<std::string> outcomes_of(const std::string& text) {
  Session session = viewing::recorded(text);
  session.playback().seek_end();
  const scene::Moment moment = session.playback().moment();
  std::vector<std::string> outcomes;
  for (const words::ProgramLine& line : moment.overview.program.lines) {
    if (const std::string outcome = words::outcome_of_step(moment.naming(), line.step).text; !outcome.empty())
      outcomes.push_back(outcome);
  }
  return outcomes;
}

TEST_CASE("the median lesson's story takes at most 15 presses, and no story has a word from a check") {
  std::vector<std::size_t> presses;
  for (const lessons::Lesson& lesson : lessons::all()) {
    const std::vector<std::string> story = story_of(lessons::as_taught(lesson.source()));
    presses.push_back(story.size());
    for (const std::string& caption : story) {
      CHECK_MESSAGE((!caption.empty() && !caption.contains("As expected") && !caption.contains("The check on")),
                    caption);
    }
  }
  std::ranges::sort(presses);
  CHECK(presses[presses.size() / 2] <= 15);
}

TEST_CASE("a race is told read by read") {
  const std::vector<std::string> story = story_of(lessons::as_taught(lessons::find("rescue-stranded-task")->source()));
  auto at = story.begin();
  for (const std::string_view part :
       {"main reads the state, and sees a running pool", "closer looks, and sees an empty queue",
        "because it saw a running pool. That is stale", "main reads the state again",
        "because it saw an empty queue. That is stale", "main would start a worker"}) {
    at = std::find_if(at, story.end(), [&](const std::string& caption) { return caption.contains(part); });
    REQUIRE_MESSAGE(at != story.end(), std::string{part});
  }
}

TEST_CASE("an answer is pinned, and its verdict gives the reason for the choice that was made") {
  Session session = viewing::recorded(R"(
script:
  - insert: 5
  - ask: Which is the head?
    choices: [{wrong: none, why: It is not empty.}, {right: five, why: It is alone.}]
    expect: {heap: [5]}
)");
  const auto verdict_on = [&](std::size_t choice) {
    session.playback().seek(1);
    session.choose(choice);
    while (!session.playback().moment().is(Point::check)) {
      CHECK(session.playback().moment().pinned->caption.text == "Which is the head?");
      session.playback().step_forward();
    }
    return session.playback().moment().caption.text;
  };
  CHECK(verdict_on(2) == "“five”. It is alone.");  // there is no such choice
  CHECK(verdict_on(0) == "It is not empty. The answer is “five”. It is alone.");
  CHECK(verdict_on(1) == "It is alone.");
}

TEST_CASE("each future's state stands beside the line that made it, and many from one line are counted") {
  CHECK(outcomes_of(R"(
until: 3s
script:
  - {schedule: a}
  - {schedule: b, throws: true}
  - {schedule: c, fixed_rate: 2s}
  - {schedule: d, delay: 9s}
  - {repeat: 3, do: [{schedule: e, delay: 9s}]}
  - cancel: e
  - remove: d
  - {get: d, timeout: 1s}
)") == std::vector<std::string>{"done", "failed: IllegalStateException", "2 runs, due 4s", "pending for ever",
                                "2 pending, 1 cancelled", "TimeoutException"});
}

TEST_CASE("the focus is worked out from the run, unless the file gives one") {
  const auto focus_of = [](const std::string& text) { return viewing::recorded(text).run().overview().focus; };
  CHECK(focus_of("script: [{repeat: 8, do: [{schedule: a, delay: 1s}]}]") == format::Focus::heap);
  CHECK(focus_of("script: [{schedule: a, fixed_rate: 1s}]") == format::Focus::timeline);
  CHECK(focus_of("script: [{schedule: a, delay: 1s}]") == format::Focus::threads);
  CHECK(focus_of("{focus: heap, script: [{schedule: a, delay: 1s}]}") == format::Focus::heap);
}

TEST_CASE("every step that the executor takes in a lesson lights a line of an outline, and every rule has a line") {
  std::set<std::string_view> unlit;
  for (const lessons::Lesson& lesson : lessons::all()) {
    Session session = viewing::recorded(lessons::as_taught(lesson.source()));
    while (!session.playback().is_at_end()) {
      session.playback().step_forward();
      const scene::Moment moment = session.playback().moment();
      if (trace::is_from_executor(moment.event->point) &&
          !words::outline_place_of(moment.naming(), moment.event->thread, true).line)
        unlit.insert(name_of(moment.event->point));
    }
  }
  for (const std::string_view point : unlit) FAIL_CHECK(std::string{point});
  for (const Rule rule : enum_values<Rule>)
    CHECK(std::ranges::contains(words::outline_with(rule).lines, rule, &words::OutlineLine::rule));
}

TEST_CASE("Compare offers only what changes the run") {
  Session session = viewing::recorded(lessons::find("after-a-stall")->source());
  const std::vector<Variation> offered = variations_of(session.run().scenario());
  CHECK(offered.size() >= 2);
  for (const Variation& variation : offered) {
    session.compare(variation);
    session.playback().seek_end();
    viewing::settle(session);
    CHECK(session.playback().track().first_difference());
  }
}

}  // namespace
}  // namespace heapbeat::session
