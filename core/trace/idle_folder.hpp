#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "trace/event.hpp"

namespace heapbeat::trace {

/// Collapses a series of identical idle wake-ups into one step, so that the viewer need not step through them all.
///
/// The last worker of a pool that may shrink polls, gives up, stays and polls again, perhaps for hours. The first
/// such loop is shown. Those that follow with nothing in between are passed on as non-steps, and then one
/// `idle_stretch` step counts them. A loop is known to be idle only at its end, so it is held back until then.
class IdleFolder {
 public:
  /// The most events to hold back. One loop is far shorter, but on real threads clock events come in between.
  static constexpr std::size_t most_held = 64;

  explicit IdleFolder(std::function<void(const Event&)> next) : next_{std::move(next)} {}

  void take(const Event& event);

  /// Whether every event given to `take` has been passed on.
  bool is_flushed() const { return held_.empty(); }

 private:
  bool continues_loop(const Event& event) const;
  void end_loop();
  void end_stretch();

  std::function<void(const Event&)> next_;
  std::vector<Event> held_;
  Slot idler_ = nobody;
  std::uint32_t loops_ = 0;
  bool has_slept_ = false;
};

}  // namespace heapbeat::trace
