#pragma once

// Scenarios that are generated rather than read from a file.

#include <cstdint>

#include "lessons/lessons.hpp"

namespace heapbeat::session {

lessons::Source pool_sandbox();
lessons::Source heap_sandbox();

/// An exercise: a random heap and a few operations on it. The same seed always gives the same exercise.
lessons::Source practice(std::uint64_t seed);

}  // namespace heapbeat::session
