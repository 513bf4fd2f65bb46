#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "format/text_edits.hpp"
#include "support/playing.hpp"

namespace heapbeat::play {
namespace {

std::vector<trace::Event> events_of(const std::string& text) {
  playing::Recorder recorder;
  recorder.play(text);
  return recorder.events();
}

TEST_CASE("every case gives the same events each time") {
  for (const std::string& name : playing::case_names()) {
    CAPTURE(name);
    CHECK(events_of(playing::case_text(name)) == events_of(playing::case_text(name)));
  }
}

TEST_CASE("a what-if at any quiet moment leaves the past as it was, and starts right there") {
  for (const char* name : {"hand-over", "rate-vs-delay", "shutdown-default", "starvation-deadlock"}) {
    CAPTURE(name);
    const std::string text = playing::case_text(name);
    const std::vector<trace::Event> original = events_of(text);
    Nanos now{};
    for (std::size_t moment = 0; moment < original.size(); ++moment) {
      const trace::Event& event = original[moment];
      if (event.point == Point::clock) now = event.time;
      if (event.point != Point::quiet) continue;
      CAPTURE(moment);
      const auto changed = events_of(format::with_what_if(text, now, event.index, "{schedule: extra, delay: 1s}"));
      REQUIRE(changed.size() > moment + 1);
      REQUIRE(std::equal(original.begin(), original.begin() + moment + 1, changed.begin()));
      REQUIRE(changed[moment + 1].point == Point::start_thread);
      REQUIRE(changed[moment + 1].index == code(trace::ThreadKind::what_if));
    }
  }
}

TEST_CASE("the clock stops for a what-if between two timeouts") {
  playing::Recorder recorder;
  const Playthrough run = recorder.play(R"(
script: [{schedule: job, delay: 5s}]
what_if: [{at: 2s, turn: 9, do: [{cancel: job}, {schedule: other}]}]
)");
  REQUIRE(run.runs.size() == 1);
  CHECK(run.runs[0].start == std::chrono::seconds{2});
  CHECK(run.end.tasks[0].status == Status::cancelled);
}

}  // namespace
}  // namespace heapbeat::play
