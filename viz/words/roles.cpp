#include "words/roles.hpp"

#include <algorithm>

#include "play/labels.hpp"
#include "words/catalogue.hpp"
#include "words/code/java_stack.hpp"

namespace heapbeat::words {
namespace {

using trace::Activity;
using trace::ThreadState;

/// The queue operation that the thread is in, or else its innermost method.
Method operation_of(trace::CallPath path) {
  for (trace::CallPath rest = path; rest != 0; rest >>= trace::bits_per_call) {
    const Method method = trace::innermost(rest);
    const bool is_inner = method >= Method::lead && method <= Method::hand_over;
    if (trace::is_in_queue(method) && !is_inner) return method;
  }
  return trace::innermost(path);
}

std::string_view woken_key(const ThreadState& thread) {
  const bool needs_lock = thread.activity == Activity::on_queue;
  switch (thread.wake) {
    case Wake::signal: return needs_lock ? "signalled" : "released";
    case Wake::timeout: return needs_lock ? "timed_out" : "wait_over";
    case Wake::spurious: return "spurious";
    case Wake::interrupt: break;
  }
  if (thread.woken_by == trace::nobody) return "interrupted_before";
  return needs_lock ? "interrupted_on_queue" : "interrupted";
}

/// Picks the leader's text. After a removal or with a rule struck out, the task it waits for may not be the head.
std::string_view leader_key(const trace::State& state, const ThreadState& leader) {
  const trace::TaskState& awaited = state.tasks[leader.awaited];
  const bool is_due_later = awaited.due > leader.deadline;  // the task has run and been queued again
  if (awaited.is_queued && !is_due_later && state.heap.slots[0] == leader.awaited) return "leader";
  // In the middle of a queue operation the head is not known yet.
  if (state.lock_owner != trace::nobody || (awaited.is_queued && is_due_later)) return "leader_plain";
  return awaited.is_queued ? "leader_overtaken" : "leader_stale";
}

std::string_view queue_key(const trace::State& state, trace::Slot slot) {
  const ThreadState& thread = state.threads[slot];
  if (state.leader == slot) return leader_key(state, thread);
  if (thread.is_deposed) return "deposed";
  return play::has_timer(thread) ? "follower_timed" : "follower";
}

std::string_view reason_key(const trace::State& state, trace::Slot slot) {
  const ThreadState& thread = state.threads[slot];
  if (thread.is_woken) return woken_key(thread);
  switch (thread.activity) {
    case Activity::starting: return "starting";
    case Activity::standing_by: return "standing_by";
    case Activity::on_queue: return queue_key(state, slot);
    case Activity::in_get: return play::has_timer(thread) ? "in_get_timed" : "in_get";
    case Activity::awaiting_termination: return play::has_timer(thread) ? "awaiting_termination" : "awaiting_for_ever";
    case Activity::sleeping: return "sleeping";
    case Activity::working: return "working";
    default: break;
  }
  if (state.lock_owner == slot) return "holds_lock";
  if (thread.is_in_run && trace::innermost(thread.site.path) == Method::run) return "in_run";
  if (thread.site.path == 0) return "in_step";
  // A thread that did not act last may have run on to a lock since its last event, hence "last seen".
  return state.last_thread == slot ? "in_call" : "was_in_call";
}

}  // namespace

Role role_of(const trace::State& state, trace::Slot slot) {
  const ThreadState& thread = state.threads[slot];
  if (thread.is_woken && thread.activity == Activity::on_queue) return Role::woken;
  if (thread.activity == Activity::on_queue) {
    return state.leader == slot ? Role::leader : thread.is_deposed ? Role::deposed : Role::follower;
  }
  if (thread.activity == Activity::in_get || thread.activity == Activity::awaiting_termination) {
    return thread.is_woken ? Role::woken : Role::blocked;
  }
  if (thread.kind != trace::ThreadKind::worker) return Role::client;
  if (thread.activity == Activity::starting) return Role::starting;
  return thread.is_in_run ? Role::running : Role::active;
}

std::string reason_for_role(const Naming& naming, trace::Slot slot, Nanos now) {
  const ThreadState& thread = naming.state.threads[slot];
  const bool holds_lock = naming.state.lock_owner == slot;
  Blanks blanks{{"until", naming.time(thread.deadline)},
                {"left", naming.time(thread.deadline == forever ? forever : std::max(thread.deadline - now, Nanos{}))},
                {"by", naming.thread(thread.woken_by)},
                {"call", java_name(operation_of(holds_lock ? naming.state.lock_path : thread.site.path))}};
  if (thread.awaited != trace::no_task) blanks.emplace_back("awaited", naming.label(thread.awaited));
  return filled(text_for("reason", reason_key(naming.state, slot)), blanks);
}

trace::Slot thread_acted_on(const trace::Event& event, const trace::State& state) {
  switch (event.point) {
    case Point::signal_new_head:
    case Point::signal_successor:
    case Point::interrupt_runner:
    case Point::interrupt_idle:
    case Point::interrupt_worker:
    case Point::release_getter:
    case Point::release_awaiter:
    case Point::time_out: return event.target();
    case Point::add_worker: return state.threads[event.thread].last_started;
    default: return trace::nobody;
  }
}

}  // namespace heapbeat::words
