#include "trace/invariants.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace heapbeat::trace {
namespace {

bool is_live_worker(const ThreadState& thread) {
  return thread.kind == ThreadKind::worker && thread.activity != Activity::absent;
}

/// Due times that overflow are all recorded as `forever`, so two of those need not be a tie.
bool is_tie(Nanos a, Nanos b) { return a == b && a != forever; }

/// Whether user code called the queue's clear or poll. As in Java, those do not try to terminate the pool.
bool is_clients_call(CallPath path, const ThreadState& thread) {
  if (thread.is_free_worker()) return false;
  const Method method = caller_in(path);
  return method == Method::clear || method == Method::poll || method == Method::poll_for;
}

}  // namespace

bool Invariants::follow(const Event& event, const State& state, const Inspector& inspector) {
  switch (event.point) {
    case Point::move_child_up:
    case Point::move_parent_down: note_write(event.hole(), dues_[event.partner()]); return true;
    case Point::settle: note_write(event.hole(), key_due_); return true;
    case Point::lift_last: key_due_ = dues_[event.last_index()]; return true;
    case Point::open_hole:
      key_due_ = state.tasks[event.task].due;
      if (event.hole() >= dues_.size()) dues_.resize(state.heap.capacity);
      is_emptied_by_client_ = false;
      if (state.pool != RunState::running) offered_.push_back(event.task);
      return true;
    case Point::vacate:
    case Point::clear:
      is_emptied_by_client_ =
          state.pool != RunState::running && is_clients_call(event.path, state.threads[event.thread]);
      return caller_in(event.path) != Method::remove_head || least_is_first(event, state);
    case Point::unlock: {
      const bool holds = heap_is_ordered(state) && indices_are_stored(inspector, state);
      written_.clear();
      return holds;
    }
    case Point::head_is_due: return least_is_first(event, state);
    case Point::begin_run: return run_may_begin(event, state);
    case Point::end_cancelled:
    case Point::finish:
    case Point::rearm: last_runs_[event.task].has_ended = true; return true;
    default: return true;
  }
}

bool Invariants::hold_at_rest(const State& state, const Inspector& inspector, Nanos horizon) {
  return head_is_watched(state, horizon) && policy_is_kept(state, inspector) && queue_has_worker(state) &&
         pool_terminates(state);
}

bool Invariants::broken(const Breach& breach) {
  breach_ = breach;
  return false;
}

void Invariants::note_write(std::uint32_t slot, Nanos due) {
  dues_[slot] = due;
  written_.push_back(slot);
}

/// The heap was in order before this operation, so compare only the written slots with their parents and children.
bool Invariants::heap_is_ordered(const State& state) {
  const std::vector<TaskId>& slots = state.heap.slots;
  for (const std::uint32_t slot : written_) {
    for (const std::uint32_t child : {slot, 2 * slot + 1, 2 * slot + 2}) {
      if (child == 0 || child >= slots.size()) continue;
      const std::uint32_t parent = (child - 1) / 2;
      if (dues_[child] < dues_[parent]) return broken({Invariant::heap_order, slots[child], slots[parent]});
      if (is_tie(dues_[child], dues_[parent]) && slots[child] < slots[parent]) has_misplaced_tie_ = true;
    }
  }
  return true;
}

bool Invariants::indices_are_stored(const Inspector& inspector, const State& state) {
  for (const std::uint32_t slot : written_) {
    if (slot < state.heap.slots.size() && inspector.stored_index(slot) != slot)
      return broken({Invariant::stored_index, state.heap.slots[slot]});
  }
  return true;
}

/// Checks that equal due times leave in FIFO order. It searches only once a tie has been seen out of order.
bool Invariants::least_is_first(const Event& taking, const State& state) {
  if (!has_misplaced_tie_) return true;
  const std::vector<TaskId>& slots = state.heap.slots;
  for (std::vector<std::uint32_t> ties{1, 2}; !ties.empty();) {
    const std::uint32_t slot = ties.back();
    ties.pop_back();
    if (slot >= slots.size() || !is_tie(dues_[slot], state.tasks[taking.task].due)) continue;
    if (slots[slot] < taking.task) return broken({Invariant::least_first, taking.task, slots[slot]});
    ties.insert(ties.end(), {2 * slot + 1, 2 * slot + 2});
  }
  return true;
}

bool Invariants::run_may_begin(const Event& beginning, const State& state) {
  if (beginning.task >= last_runs_.size()) last_runs_.resize(state.tasks.size());
  const Nanos due = state.tasks[beginning.task].due;
  const LastRun last = std::exchange(last_runs_[beginning.task], {due, false});
  if (state.now < due) return broken({Invariant::never_early, beginning.task});
  if (!last.has_ended) return broken({Invariant::no_overlap, beginning.task});
  return last.due != due || broken({Invariant::once_per_due_time, beginning.task});
}

bool Invariants::head_is_watched(const State& state, Nanos horizon) {
  const auto sleeper =
      std::ranges::find_if(state.waiting, [&](Slot slot) { return is_live_worker(state.threads[slot]); });
  if (state.heap.slots.empty() || sleeper == state.waiting.end()) return true;
  const TaskId head = state.heap.slots[0];
  const Nanos due = state.tasks[head].due;
  const auto wakes_in_time = [&](const ThreadState& thread) { return thread.is_waiting() && thread.deadline <= due; };
  // Try the leader first: it is the likeliest to wake in time, and there may be a thousand other threads.
  if (due > horizon || wakes_in_time(state.threads[state.leader]) || std::ranges::any_of(state.threads, wakes_in_time))
    return true;
  return broken({Invariant::head_is_watched, head, *sleeper});
}

bool Invariants::queue_has_worker(const State& state) {
  if (state.heap.slots.empty() || std::ranges::any_of(state.threads, is_live_worker)) return true;
  return broken({Invariant::queue_has_worker, state.heap.slots[0]});
}

bool Invariants::policy_is_kept(const State& state, const Inspector& inspector) {
  if (state.pool == RunState::running) return true;
  const bool is_stopping = state.pool == RunState::stop;
  const bool keeps_delayed = inspector.runs_delayed_after_shutdown();
  const bool keeps_periodic = inspector.runs_periodic_after_shutdown();
  const auto is_forbidden = [&](TaskId id) {
    const TaskState& task = state.tasks[id];
    return is_stopping || (task.repeat == Repeat::once ? !keeps_delayed && task.due > state.now : !keeps_periodic);
  };
  const int policy = (is_stopping ? 4 : 0) + (keeps_delayed ? 2 : 0) + (keeps_periodic ? 1 : 0);
  const bool may_hold_one =
      std::exchange(policy_checked_, policy) != policy || std::ranges::any_of(offered_, is_forbidden);
  offered_.clear();
  const auto found = may_hold_one ? std::ranges::find_if(state.heap.slots, is_forbidden) : state.heap.slots.end();
  return found == state.heap.slots.end() || broken({Invariant::shutdown_policy, *found});
}

bool Invariants::pool_terminates(const State& state) {
  const bool is_on_its_way = state.pool != RunState::running && state.pool != RunState::terminated;
  if (!is_on_its_way || !state.heap.slots.empty() || is_emptied_by_client_) return true;
  return std::ranges::any_of(state.threads, &ThreadState::is_in_run) || broken({Invariant::terminates});
}

}  // namespace heapbeat::trace
