#pragma once

// Scenarios that come from no file.

#include <cstdint>

#include "lessons/lessons.hpp"

namespace heapbeat::session {

lessons::Source pool_sandbox();
lessons::Source heap_sandbox();

/// A heap and a few operations on it. A seed always deals the same.
lessons::Source practice(std::uint64_t seed);

}  // namespace heapbeat::session
