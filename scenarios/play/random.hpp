#pragma once

#include <cstdint>

#include "format/scenario.hpp"
#include "heapbeat/time.hpp"

namespace heapbeat::play {

/// The SplitMix64 generator. The scenario format prescribes it, so that a seed gives the same run everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_{seed} {}

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
  }

  std::uint64_t below(std::uint64_t bound) { return next() % bound; }

  std::int64_t key(const format::Amount& amount) { return draw(amount, 1); }

  /// Draws a duration from the range, in whole milliseconds unless the range's ends need a finer unit.
  Nanos duration(const format::Amount& amount) {
    std::int64_t grid = 1'000'000;
    while (amount.is_range && (amount.low % grid != 0 || amount.high % grid != 0)) grid /= 1000;
    return Nanos{draw(amount, grid)};
  }

 private:
  std::int64_t draw(const format::Amount& amount, std::uint64_t grid) {
    if (!amount.is_range) return amount.low;
    // Unsigned, because -1s..forever is wider than a signed number.
    const auto low = static_cast<std::uint64_t>(amount.low);
    const std::uint64_t width = static_cast<std::uint64_t>(amount.high) - low;
    return static_cast<std::int64_t>(low + below(width / grid + 1) * grid);
  }

  std::uint64_t state_;
};

}  // namespace heapbeat::play
