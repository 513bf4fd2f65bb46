#include <chrono>
#include <stdexcept>
#include <string>

#include <doctest/doctest.h>

#include "support/playing.hpp"

namespace heapbeat::play {
namespace {

using trace::Ending;

Playthrough unwatched(const std::string& text) {
  Listener nobody;
  return play(format::load(text, "test.yaml"), {}, nobody);
}

TEST_CASE("a run ends with its reason") {
  CHECK(unwatched("script: [{schedule: job, delay: 1s}]").end.ending == Ending::finished);
  CHECK(unwatched(playing::case_text("starvation-deadlock")).end.ending == Ending::stuck);
  CHECK(unwatched(playing::case_text("zero-keep-alive-spins")).end.ending == Ending::spinning);
}

TEST_CASE("what is due at `until` still happens") {
  const Playthrough run = unwatched("{until: 3s, script: [{schedule: tick, fixed_rate: 1s}]}");
  CHECK(run.end.ending == Ending::until);
  CHECK(run.end.now == std::chrono::seconds{3});
  CHECK(run.runs.size() == 4);
}

TEST_CASE("a listener that has seen enough abandons the run, with the heap whole") {
  struct Impatient : playing::Recorder {
    bool wants_more() override { return false; }
  } listener;
  const Playthrough run = listener.play("script: [{repeat: 100000, do: [{schedule: job, delay: 1s..9s}]}]");
  CHECK(run.end.ending == Ending::abandoned);
  CHECK(run.end.tasks.size() < 100'000);
  CHECK(run.end.heap.hole == no_index);
  CHECK(listener.recording.is_complete());
}

TEST_CASE("a time scale of 0 is refused") {
  playing::Recorder recorder;
  CHECK_THROWS_AS(recorder.play("script: [prestart]", {.real_threads = true, .time_scale = 0}), std::invalid_argument);
}

}  // namespace
}  // namespace heapbeat::play
