#pragma once

// A run that outgrows one of these ends with the reason `limit`.

#include <cstdint>

#include "support/platform.hpp"

namespace heapbeat::play::limits {

inline constexpr std::uint64_t tasks = 2'000'000 / memory_divisor;
inline constexpr std::uint64_t runs = 4'000'000 / memory_divisor;
inline constexpr std::uint64_t waits = 5'000'000 / memory_divisor;

/// Each pass through a `repeat` counts as a step too, so that an empty one ends.
inline constexpr std::uint64_t steps = 20'000'000;

/// The report holds the heap and the threads once for each top-level step; this bounds the sum.
inline constexpr std::uint64_t reported_entries = 50'000'000;

/// Bounds the work of steps that visit the whole heap, all threads or all runs, such as `purge` inside a `repeat`.
inline constexpr std::uint64_t visited_entries = 200'000'000;

}  // namespace heapbeat::play::limits
