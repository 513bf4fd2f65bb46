#include "trace/cursor.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <random>
#include <set>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "support/playing.hpp"

namespace heapbeat::trace {
namespace {

using playing::Recorder;

/// Fills several segments, and has an idle stretch that is longer than one.
const std::string long_run = R"(
pool: {workers: 2}
script:
  - {schedule: tick, fixed_rate: 20ms, takes: 1ms..30ms}
  - {repeat: 30, do: [{schedule: job, delay: 1s..4s, takes: 5ms}]}
  - sleep: 4s
  - cancel: tick
  - set: {workers: 0}
  - {schedule: late, delay: 9s}
  - sleep: 10s
  - {repeat: 20, do: [{schedule: job, delay: 1s..2s}]}
)";

/// The state after each step, by the plainest possible fold. Index 0 is the start.
std::vector<State> states_by_step(const std::vector<Event>& events) {
  std::vector<State> states(1);
  State state;
  for (const Event& event : events) {
    state.apply(event);
    if (event.is_step) states.push_back(state);
  }
  return states;
}

std::set<std::uint64_t> stops_of(const std::vector<Event>& events, Grain grain) {
  std::set<std::uint64_t> stops{0};
  std::uint64_t step = 0;
  for (const Event& event : events) {
    step += event.is_step;
    if (grain == Grain::line || event.closes >= grain) stops.insert(step);
  }
  return stops;
}

/// Mixes far jumps with short hops, which take different paths through `seek`.
void require_seeks_agree(const Recording& recording, const std::vector<State>& states, int seeks) {
  std::mt19937_64 random{states.size()};
  Cursor cursor{recording};
  REQUIRE(cursor.last_step() + 1 == states.size());
  cursor.seek(cursor.last_step());
  for (int seek = 0; seek < seeks; ++seek) {
    const std::uint64_t near = std::max<std::uint64_t>(cursor.step() + random() % 9, 4) - 4;
    const std::uint64_t wanted = seek % 2 == 0 ? random() % (states.size() + 2) : near;
    CAPTURE(wanted);
    cursor.seek(wanted);
    REQUIRE(cursor.step() == std::clamp(wanted, cursor.first_step(), cursor.last_step()));
    REQUIRE(cursor.state() == states[cursor.step()]);
    REQUIRE((cursor.step() == 0 ? cursor.event() == nullptr : cursor.event()->is_step));
  }
}

TEST_CASE("in every case, any seek gives the state of a fold from the start") {
  for (const std::string& name : playing::case_names()) {
    CAPTURE(name);
    Recorder recorder;
    const State end = recorder.play(playing::case_text(name)).end;
    const std::vector<State> states = states_by_step(recorder.events());
    CHECK(recorder.recording.is_complete());
    CHECK(states.back() == end);
    require_seeks_agree(recorder.recording, states, 60);
  }
}

TEST_CASE("seeks agree across keyframes, and when the memory cap has dropped the start") {
  Recorder whole;
  whole.play(long_run);
  const std::vector<State> states = states_by_step(whole.events());
  REQUIRE(whole.recording.segment_of_step(states.size())->start.events > 8000);
  require_seeks_agree(whole.recording, states, 600);

  for (const std::size_t cap_bytes : {1, 400'000}) {
    CAPTURE(cap_bytes);
    Recorder capped{cap_bytes};
    capped.play(long_run);
    const Cursor cursor{capped.recording};
    CHECK(cursor.first_step() > 1);
    CHECK(cursor.next_stop(Grain::line) == cursor.first_step());
    CHECK(capped.events().size() * sizeof(Event) <= 400'000);
    require_seeks_agree(capped.recording, states, 300);
  }
}

TEST_CASE("from any step, the next and the previous stop are the nearest ends of a step of that size") {
  for (const char* name : {"hand-over", "heap-remove-sifts-up", "shutdown-now", "zero-workers"}) {
    CAPTURE(name);
    Recorder recorder;
    recorder.play(playing::case_text(name));
    for (const Grain grain : {Grain::line, Grain::operation, Grain::script}) {
      const auto stops = stops_of(recorder.events(), grain);
      Cursor cursor{recorder.recording};
      CHECK(cursor.previous_stop(grain) == 0);
      for (std::uint64_t step = 0; step < cursor.last_step(); ++step) {
        CAPTURE(step);
        REQUIRE(cursor.next_stop(grain) == *stops.upper_bound(step));
        cursor.seek(step + 1);
        REQUIRE(cursor.previous_stop(grain) == *std::prev(stops.upper_bound(step)));
      }
      CHECK_FALSE(cursor.next_stop(grain));
    }
  }
}

TEST_CASE("one queue operation takes the heap from whole to whole") {
  Recorder recorder;
  recorder.play(playing::case_text("heap-growth"));
  Cursor cursor{recorder.recording};
  while (const auto stop = cursor.next_stop(Grain::operation)) {
    const std::size_t size_before = cursor.state().heap.slots.size();
    cursor.seek(*stop);
    CHECK(cursor.state().heap.hole == no_index);
    CHECK(cursor.state().heap.slots.size() <= size_before + 1);
  }
  CHECK(cursor.state().heap.capacity > 16);
}

TEST_CASE("a cursor on an empty recording stays at the start") {
  const Recording recording;
  Cursor cursor{recording};
  cursor.seek(5);
  CHECK(cursor.step() == 0);
  CHECK_FALSE(cursor.next_stop(Grain::script));
}

}  // namespace
}  // namespace heapbeat::trace
