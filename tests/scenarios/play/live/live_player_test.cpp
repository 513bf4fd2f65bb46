// Runs on OS threads. Their order varies, so these tests ask only for what holds in every order.

#include <algorithm>
#include <atomic>
#include <optional>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include <doctest/doctest.h>

#include "support/no_new_threads.hpp"
#include "support/playing.hpp"

namespace heapbeat::play {
namespace {

using playing::Recorder;
using trace::Ending;

constexpr Options fast_and_live{.real_threads = true, .time_scale = 1000};

bool is_sound_heap(const trace::State& state) {
  const auto& slots = state.heap.slots;
  if (std::ranges::contains(slots, trace::no_task)) return false;
  for (std::size_t k = 1; k < slots.size(); ++k) {
    if (state.tasks[slots[k]].due < state.tasks[slots[(k - 1) / 2]].due) return false;
  }
  return true;
}

/// Folds the recording, and requires that its events came in an order that can have happened.
void require_sound_events(const Recorder& recorder, const trace::State& end) {
  trace::State state;
  for (const trace::Event& event : recorder.events()) {
    if (trace::is_from_heap(event.point)) REQUIRE(state.lock_owner == event.thread);
    if (event.point == Point::lock) REQUIRE(state.lock_owner == trace::nobody);
    if (event.point == Point::unlock) REQUIRE(is_sound_heap(state));
    if (event.point == Point::clock) REQUIRE(event.time > state.now);
    state.apply(event);
  }
  REQUIRE(state == end);
}

TEST_CASE("with two clients and three workers, every task runs once, and none early") {
  Recorder recorder;
  const Playthrough run = recorder.play(R"(
pool: {workers: 3}
script:
  - {repeat: 40, do: [{schedule: a, delay: 0s..9s, takes: 0s..1s}]}
  - expect: {heap: [a]}
threads:
  other: [{repeat: 40, do: [{schedule: b, delay: 0s..9s}]}]
)",
                                        fast_and_live);
  CHECK(run.end.ending == Ending::finished);
  CHECK(run.runs.size() == 80);
  CHECK(std::ranges::all_of(run.runs, [](const TaskRun& one) { return one.start >= one.due && one.number == 1; }));
  CHECK(run.count(trace::Verdict::not_checked) == 1);
  CHECK(run.is_success());
  require_sound_events(recorder, run.end);
}

TEST_CASE("every case plays to an end on real threads") {
  for (const std::string& name : playing::case_names()) {
    CAPTURE(name);
    Recorder recorder;
    const Playthrough run = recorder.play(playing::case_text(name), {.real_threads = true, .time_scale = 100'000});
    CHECK(run.is_success());
    CHECK(recorder.recording.is_complete());
    require_sound_events(recorder, run.end);
  }
}

TEST_CASE("a live run that can go no further is stuck") {
  CHECK(Recorder{}.play(playing::case_text("starvation-deadlock"), fast_and_live).end.ending == Ending::stuck);
}

TEST_CASE("a thread that cannot start ends a live run with that cause") {
  struct Miser : Recorder {
    void on_event(const trace::Event& event, const trace::State& state) override {
      if (event.point == Point::say) refusal.emplace();
      Recorder::on_event(event, state);
    }
    std::optional<testing::NoNewThreads> refusal;
  };
  for (const char* text : {
           "script: [{say: the first worker}, {schedule: a}, {sleep: 1000d}]",
           "{pool: {workers: 3}, script: [{schedule: a, takes: 1000d}, {say: a further worker}, prestart]}",
       }) {
    CAPTURE(std::string{text});
    Miser miser;
    CHECK_THROWS_WITH_AS(miser.play(text, fast_and_live), doctest::Contains("cannot start a thread"),
                         std::runtime_error);
    CHECK(miser.recording.is_complete());
  }
  const testing::NoNewThreads from_the_start;
  CHECK_THROWS_AS(Recorder{}.play("script: [prestart]", fast_and_live), std::runtime_error);
}

TEST_CASE("a set-up settles between its steps, and so leaves what it leaves in a simulation") {
  struct Watcher : Listener {
    void on_event(const trace::Event& event, const trace::State& state) override {
      if (event.point != Point::end_setup) return;
      timers = std::ranges::count_if(state.waiting,
                                     [&](trace::Slot slot) { return state.threads[slot].deadline != forever; });
    }
    bool wants_more() override { return timers < 0; }
    std::atomic<std::ptrdiff_t> timers{-1};
  };
  const format::Scenario scenario = format::load(
      "{pool: {workers: 3}, script: [prestart, {schedule: late, delay: 2h}, {schedule: soon, delay: 1h, setup: true}]}",
      "test");
  for (int attempt = 0; attempt < 10; ++attempt) {
    Watcher watcher;
    play(scenario, {.real_threads = true}, watcher);
    CHECK(watcher.timers == 2);
  }
}

TEST_CASE("a periodic task that is added to a pool that has long been idle gets its time to run") {
  struct Adder : Listener {
    const format::Scenario* amended_scenario() override {
      // Each ask comes 5 s of the scenario after the last, or more.
      return ++asked < 7 ? &empty : &amended;
    }
    bool wants_more() override { return asked < 100'000; }
    const format::Scenario empty = format::load("", "test");
    const format::Scenario amended =
        format::load("what_if: [{at: 25s, do: [{schedule: tick, fixed_rate: 1s}]}]", "test");
    int asked = 0;
  } adder;
  CHECK_FALSE(play(adder.empty, fast_and_live, adder).runs.empty());
}

TEST_CASE("a cursor can follow and rewind a run while it goes on, and its start is dropped") {
  struct Viewer : Recorder {
    Viewer() : Recorder{1} {}
    bool wants_more() override { return is_watching; }
    std::atomic<bool> is_watching{true};
  } viewer;
  Playthrough run;
  std::thread player{[&] {
    run = viewer.play("{until: 36500d, pool: {workers: 2}, script: [{schedule: tick, fixed_delay: 100ms}]}",
                      fast_and_live);
  }};

  trace::Cursor cursor{viewer.recording};
  while (viewer.recording.begin().events < 10'000 && !viewer.recording.is_complete()) {
    cursor.seek(cursor.last_step());
    cursor.seek(cursor.previous_stop(trace::Grain::operation));
    std::this_thread::yield();
  }
  viewer.is_watching = false;
  player.join();

  cursor.seek(cursor.last_step());
  CHECK(run.end.ending == Ending::abandoned);
  CHECK(cursor.state() == run.end);
}

}  // namespace
}  // namespace heapbeat::play
