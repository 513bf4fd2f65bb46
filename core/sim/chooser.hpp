#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "sim/thread.hpp"

namespace heapbeat::sim {

/// Where a schedule can fork. At the first three, the current thread is about to do that.
enum class Juncture : std::uint8_t {
  lock,
  atomic,
  signal,
  leaves,  // a thread has blocked, stood by or ended
  moves,   // the simulation begins, or its clock has jumped
};

/// One thing that can happen next.
struct Option {
  enum class Move : std::uint8_t {
    run,
    time_out,  // it is due
    wake,      // from a condition, for no reason
    signal,
  };

  Move move = Move::run;
  SimThread* thread = nullptr;  // null for letting the clock move
};

/// Decides the schedule, in place of the simulation's own rules.
class Chooser {
 public:
  virtual ~Chooser() = default;

  /// Returns the place of an option. The first is what those rules would do, and may be the only one.
  /// `thread` is the one at the juncture, which may have ended; null at `moves`.
  virtual std::size_t choose(Juncture juncture, const SimThread* thread, std::span<const Option> options) = 0;
};

}  // namespace heapbeat::sim
