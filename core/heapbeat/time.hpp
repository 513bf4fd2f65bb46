#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <stdexcept>

namespace heapbeat {

/// A span of time, or a moment given as the span since the runtime's clock began.
using Nanos = std::chrono::nanoseconds;

inline constexpr Nanos forever = Nanos::max();

/// Delays and periods are capped here, so that the gap between any two due times fits in 64 bits.
inline constexpr Nanos max_delay{(std::int64_t{1} << 62) - 2};

/// How a task's next due time follows from its last run.
enum class Repeat : std::uint8_t { once, fixed_rate, fixed_delay };

/// A parameter type that accepts any std::chrono duration. One too long for Nanos becomes `forever`, not an overflow.
struct Duration {
  template <class Rep, class Period>
  constexpr Duration(std::chrono::duration<Rep, Period> span) {
    using Wide = std::chrono::duration<double, std::nano>;
    if (Wide{span}.count() <= -Wide{forever}.count()) {
      nanos = -forever;
    } else if (Wide{span} < Wide{forever}) {
      nanos = std::chrono::ceil<Nanos>(span);
    } else if (!(Wide{span}.count() > 0)) {
      throw std::invalid_argument{"a duration must be a number, not NaN"};
    }
  }

  Nanos nanos = forever;
};

/// The moment `span` after `now`, or `forever` if that would overflow. A negative span counts as 0, so that computing
/// the time left until the deadline cannot overflow either.
constexpr Nanos deadline_after(Nanos now, Nanos span) { return now + std::clamp(span, Nanos::zero(), forever - now); }

/// Addition and subtraction that wrap on overflow, as Java's `long` does. Due times are compared by their difference,
/// like readings of System.nanoTime; the caps on delays and periods keep that difference from wrapping.
constexpr Nanos wrapping_sum(Nanos a, Nanos b) {
  return Nanos{
      static_cast<std::int64_t>(static_cast<std::uint64_t>(a.count()) + static_cast<std::uint64_t>(b.count()))};
}
constexpr Nanos difference(Nanos a, Nanos b) {
  return Nanos{
      static_cast<std::int64_t>(static_cast<std::uint64_t>(a.count()) - static_cast<std::uint64_t>(b.count()))};
}

}  // namespace heapbeat
