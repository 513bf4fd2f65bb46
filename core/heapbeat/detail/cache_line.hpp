#pragma once

#include <cstddef>

namespace heapbeat {

/// What one thread keeps writing must not share one with what the others read.
inline constexpr std::size_t cache_line = 64;

}  // namespace heapbeat
