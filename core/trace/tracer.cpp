#include "trace/tracer.hpp"

#include <algorithm>

namespace heapbeat::trace {

Slot Tracer::start_thread(Slot parent, ThreadKind kind, std::uint32_t number) {
  const auto& threads = state_.threads;
  const auto vacant = std::ranges::find(threads.begin() + 1, threads.end(), Activity::absent, &ThreadState::activity);
  const auto slot = static_cast<Slot>(vacant - threads.begin());
  report_held({.point = Point::start_thread,
               .actor = parent,
               .task = number,
               .index = static_cast<std::uint32_t>(kind),
               .other = slot});
  return slot;
}

void Tracer::read_clock() {
  Event tick{.point = Point::clock, .time = live_clock_()};
  if (tick.time > state_.now) pass_on(tick);
}

}  // namespace heapbeat::trace
