#include "trace/pacing.hpp"

namespace heapbeat::trace {
namespace {

bool is_step(const Event& event, const State& state, RunKind kind) {
  switch (event.point) {
    case Point::begin_step:
    case Point::end_step:
    case Point::say:
    case Point::ask:
    case Point::check: return event.holds;
    case Point::not_queued:
    case Point::skip_rule:
    case Point::broken:
    case Point::end_setup:
    case Point::end: return true;
    default: break;
  }
  if (kind == RunKind::heap_only) return false;
  switch (event.point) {
    case Point::lock:
    case Point::unlock:
    case Point::quiet:
    case Point::start_thread:
    case Point::end_thread:
    case Point::stand_by:
    case Point::resume:
    case Point::end_work: return false;
    case Point::clock: return kind == RunKind::simulated;
    case Point::time_out: return state.threads[event.target()].activity != Activity::working;
    case Point::wait_ended: return state.threads[event.thread].activity == Activity::on_queue;
    default: return true;
  }
}

Grain closes(const Event& event) {
  switch (event.point) {
    case Point::resume:
    case Point::choice_point:
    case Point::broken:
    case Point::end_setup:
    case Point::say:
    case Point::ask:
    case Point::check:
    case Point::end: return Grain::script;
    // The lock is also taken for a mere look at the size.
    case Point::unlock: return is_in_queue(innermost(event.path)) ? Grain::operation : Grain::none;
    case Point::wait_for_task:
    case Point::wait_as_follower:
    case Point::wait_as_leader:
    case Point::wait_for_timeout: return Grain::operation;
    default: return Grain::none;
  }
}

}  // namespace

void pace(Event& event, const State& state, RunKind kind) {
  if (is_from_heap(event.point)) {
    event.is_step = true;
    return;
  }
  event.is_step = is_step(event, state, kind);
  event.closes = closes(event);
}

}  // namespace heapbeat::trace
