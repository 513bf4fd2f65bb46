#pragma once

// What the loader accepts at most. The limits of a run are the player's.

#include <cstddef>
#include <cstdint>

namespace heapbeat::format::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

inline constexpr std::size_t file_bytes = 16 * mebibyte;
inline constexpr std::size_t nesting = 64;

/// Both count an alias as a copy of what it names.
inline constexpr std::size_t nodes = 2'000'000;
inline constexpr std::size_t text_bytes = 64 * mebibyte;

/// A report repeats a name millions of times, and the window lays a caption out for each frame.
inline constexpr std::size_t name_characters = 300;
inline constexpr std::size_t text_characters = 100'000;

inline constexpr std::int64_t workers = 1024;
inline constexpr std::size_t client_threads = 256;
inline constexpr std::size_t what_ifs = 1000;  // each is a thread
inline constexpr std::int64_t heap_key = 999'999;

}  // namespace heapbeat::format::limits
