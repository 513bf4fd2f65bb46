#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "sim/move.hpp"
#include "sim/thread.hpp"

namespace heapbeat::sim {

/// Where the schedule can branch. At the first three, the current thread is about to do the operation named.
enum class SchedulingPoint : std::uint8_t {
  lock,
  atomic,
  signal,
  leaves,  // a thread has blocked, ended, or stood by (paused to let the others react)
  moves,   // the simulation begins, or its clock has jumped
};

struct Place {
  SchedulingPoint scheduling_point = SchedulingPoint::lock;
  const SimThread* thread = nullptr;  // the thread at this point, which may have ended; null at `moves`
  std::uint64_t operation = 0;        // how many scheduling points came before
};

/// One thing that can happen next.
struct Option {
  Move move = Move::run;
  SimThread* thread = nullptr;  // null means that no thread runs and the clock moves on
};

/// Decides the schedule, in place of the simulation's own rules.
class Chooser {
 public:
  virtual ~Chooser() = default;

  /// Returns the index of the option to take. Option 0 is the default, and may be the only one.
  virtual std::size_t choose(const Place& place, std::span<const Option> options) = 0;

  /// Counts a scheduling point, and returns whether to call `choose` there. Skipping saves the cost of listing options.
  bool wants_next() { return operations++ >= first_wanted; }

  std::uint64_t operations = 0;

 protected:
  std::uint64_t first_wanted = 0;
};

}  // namespace heapbeat::sim
