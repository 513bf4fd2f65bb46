#pragma once

#include <atomic>
#include <cstdint>

namespace heapbeat {

struct RunCounts {
  std::uint64_t ended = 0;
  std::uint64_t active = 0;
};

/// Counts one worker's runs. Only that worker writes, and the pool decides nothing by it, so it needs no ordering
/// and bypasses the Runtime.
class RunTally {
 public:
  void begin() { advance(); }
  void end() { advance(); }

  RunCounts read() const {
    const std::uint64_t edges = edges_.load(std::memory_order_relaxed);
    return {.ended = edges / 2, .active = edges % 2};
  }

 private:
  void advance() { edges_.store(edges_.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed); }

  std::atomic<std::uint64_t> edges_{0};  // beginnings and ends
};

}  // namespace heapbeat
