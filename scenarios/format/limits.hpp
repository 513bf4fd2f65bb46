#pragma once

// Upper limits on what a scenario file may hold. The limits on playing it are in scenarios/play.

#include <cstddef>
#include <cstdint>

#include "support/platform.hpp"

namespace heapbeat::format::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

inline constexpr std::size_t file_bytes = 16 * mebibyte / memory_divisor;
inline constexpr std::size_t nesting = 64;

/// These two limits count a YAML alias as a full copy of the node that it names, so a small file cannot expand hugely.
inline constexpr std::size_t nodes = 2'000'000 / memory_divisor;
inline constexpr std::size_t text_bytes = 64 * mebibyte / memory_divisor;

/// Names and texts are limited because a report may repeat a name millions of times, and each frame lays out a caption.
inline constexpr std::size_t name_characters = 300;
inline constexpr std::size_t text_characters = 100'000;

inline constexpr std::int64_t workers = 1024;
inline constexpr std::size_t client_threads = 256;
inline constexpr std::size_t choices = 4;
inline constexpr std::size_t what_ifs = 1000;  // each what-if runs on a thread of its own
inline constexpr std::int64_t heap_key = 999'999;

}  // namespace heapbeat::format::limits
