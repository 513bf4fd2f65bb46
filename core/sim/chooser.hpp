#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "sim/move.hpp"
#include "sim/thread.hpp"

namespace heapbeat::sim {

/// Where a schedule can choice point. At the first three, the current thread is about to do that.
enum class SchedulingPoint : std::uint8_t {
  lock,
  atomic,
  signal,
  leaves,  // a thread has blocked, stood by or ended
  moves,   // the simulation begins, or its clock has jumped
};

struct Place {
  SchedulingPoint scheduling_point = SchedulingPoint::lock;
  const SimThread* thread = nullptr;  // the one at the scheduling point, which may have ended; null at `moves`
  std::uint64_t operation = 0;        // how many scheduling points came before
};

/// One thing that can happen next.
struct Option {
  Move move = Move::run;
  SimThread* thread = nullptr;  // null for letting the clock move
};

/// Decides the schedule, in place of the simulation's own rules.
class Chooser {
 public:
  virtual ~Chooser() = default;

  /// Returns the index of an option. The first is what those rules would do, and may be the only one.
  virtual std::size_t choose(const Place& place, std::span<const Option> options) = 0;

  /// Counts a scheduling point, and says whether to ask. Listing the options costs more than most operations do.
  bool wants_next() { return operations++ >= first_wanted; }

  std::uint64_t operations = 0;

 protected:
  std::uint64_t first_wanted = 0;
};

}  // namespace heapbeat::sim
