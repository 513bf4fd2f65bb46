#include "trace/tracer.hpp"

namespace heapbeat::trace {
namespace {

bool is_step(const Event& event, const State& state, RunKind kind) {
  const Shown shown = row_of(event.point).shown;
  if (shown != Shown::in_pool) return shown >= Shown::in_race || (shown == Shown::if_told && event.is_told());
  if (kind == RunKind::heap_only) return false;
  switch (event.point) {
    case Point::clock: return kind == RunKind::simulated;
    case Point::time_out: return state.threads[event.target()].activity != Activity::working;
    case Point::wait_ended: return state.threads[event.thread].activity == Activity::on_queue;
    default: return true;
  }
}

}  // namespace

void pace(Event& event, const State& state, RunKind kind) {
  event.is_step = is_step(event, state, kind);
  // The lock is also taken just to read the size, and that is no operation of the queue.
  if (event.point != Point::unlock || is_in_queue(innermost(event.path))) event.closes = row_of(event.point).closes;
}

}  // namespace heapbeat::trace
