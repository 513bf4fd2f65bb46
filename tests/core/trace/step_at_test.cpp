#include <map>

#include <doctest/doctest.h>

#include "support/playing.hpp"

namespace heapbeat::trace {
namespace {

TEST_CASE("step_at finds the last step at or before a time, across keyframes and after the oldest have gone") {
  for (const std::size_t cap : {Recording::default_cap_bytes, std::size_t{200'000}}) {
    playing::Recorder recorder{cap};
    recorder.play("{until: 20s, script: [{schedule: A, fixed_rate: 20ms, takes: 5ms}]}");
    Cursor cursor{recorder.recording};
    std::map<Nanos, std::uint64_t> last_steps;
    for (std::uint64_t step = cursor.first_step(); step <= cursor.last_step(); ++step) {
      cursor.seek(step);
      last_steps[cursor.state().now] = step;
    }
    for (const auto& [time, step] : last_steps) {
      CHECK(cursor.step_at(time) == step);
      CHECK(cursor.step_at(time + Nanos{1}) == step);
    }
    CHECK(cursor.step_at(Nanos{-1}) == cursor.first_step());
    CHECK(cursor.step_at(forever) == cursor.last_step());
  }
}

}  // namespace
}  // namespace heapbeat::trace
