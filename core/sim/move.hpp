#pragma once

#include <cstdint>

namespace heapbeat::sim {

/// What a schedule can do with a thread.
enum class Move : std::uint8_t {
  run,       // run a thread that is ready or standing by
  time_out,  // fire a thread's timeout, which is due, and run that thread
  wake,      // wake a thread from a condition for no reason (a spurious wake-up), and run it
  signal,    // pick this waiter to receive a condition's signal
};

}  // namespace heapbeat::sim
