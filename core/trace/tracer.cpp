#include "trace/tracer.hpp"

#include <algorithm>
#include <utility>

namespace heapbeat::trace {

Tracer::Tracer(RunKind kind, Observer& observer, Clock live_clock)
    : kind_{kind}, observer_{observer}, live_clock_{std::move(live_clock)} {
  state_.is_watched = kind != RunKind::unwatched;
  // A search builds a Tracer for every schedule that it tries, so avoid regrowing these vectors.
  constexpr std::size_t usual_count = 8;
  state_.threads.reserve(usual_count);
  state_.waiting.reserve(usual_count);
  state_.heap.slots.reserve(usual_count);
  state_.tasks.reserve(usual_count);
}

Slot Tracer::start_thread(Slot parent, ThreadKind kind, std::uint32_t number) {
  const auto& threads = state_.threads;
  const auto vacant = std::ranges::find(threads.begin() + 1, threads.end(), Activity::absent, &ThreadState::activity);
  const auto slot = static_cast<Slot>(vacant - threads.begin());
  report_held({.point = Point::start_thread,
               .thread = parent,
               .task = number,
               .index = static_cast<std::uint32_t>(kind),
               .other = slot});
  return slot;
}

void Tracer::report_live(const Event& event) {
  const auto held = hold();
  report_held(event);
}

void Tracer::report_held(Event event) {
  if (state_.ending) return;
  if (live_clock_) {
    Event tick{.point = Point::clock, .time = live_clock_()};
    if (tick.time > state_.now) pass_on(tick);
  }
  pass_on(event);
}

}  // namespace heapbeat::trace
