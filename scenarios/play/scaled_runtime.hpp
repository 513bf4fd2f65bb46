#pragma once

#include <algorithm>
#include <chrono>

#include "heapbeat/detail/os_runtime.hpp"
#include "heapbeat/time.hpp"

namespace heapbeat::play {

/// The real clock, started at 0 and running `scale` times as fast.
class ScaledClock {
 public:
  explicit ScaledClock(double scale) : scale_{scale} {}

  Nanos now() const { return times(OsRuntime::now() - start_, scale_); }
  Nanos real_span(Nanos span) const { return span == forever ? forever : times(span, 1 / scale_); }

 private:
  static Nanos times(Nanos span, double factor) {
    const auto scaled = std::max(span, Nanos::zero()) * factor;
    return scaled < forever ? std::chrono::ceil<Nanos>(scaled) : forever;
  }

  double scale_;
  Nanos start_ = OsRuntime::now();
};

/// OS threads on the ScaledClock of the run that they belong to.
struct ScaledRuntime : OsRuntime {
  static inline thread_local const ScaledClock* clock = nullptr;

  static Nanos now() { return clock->now(); }
  static Nanos time_until(Nanos moment) { return difference(moment, now()); }

  struct Condition : OsRuntime::Condition {
    Wake wait(Mutex& mutex, Nanos timeout) { return OsRuntime::Condition::wait(mutex, clock->real_span(timeout)); }
  };
};

}  // namespace heapbeat::play
