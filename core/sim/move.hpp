#pragma once

#include <cstdint>

namespace heapbeat::sim {

/// What a schedule can do with a thread.
enum class Move : std::uint8_t {
  run,       // it is ready or standing by, and goes next
  time_out,  // its timeout, which is due, fires, and it goes next
  wake,      // it wakes from a condition for no reason, and goes next
  signal,    // the signal goes to it
};

}  // namespace heapbeat::sim
