#include "trace/invariants.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace heapbeat::trace {
namespace {

bool is_live_worker(const ThreadState& thread) {
  return thread.kind == ThreadKind::worker && thread.activity != Activity::absent;
}

/// Of two times that are both too late to tell, nothing is known.
bool should_leave_before(TaskId first, TaskId second, const State& state) {
  const Nanos due = state.tasks[first].due;
  return due != forever && std::tuple{due, first} < std::tuple{state.tasks[second].due, second};
}

/// Clear and poll do not try to terminate the pool; nor do Java's.
bool is_clients_call(CallPath path, const ThreadState& thread) {
  if (thread.kind == ThreadKind::worker && !thread.is_in_run) return false;
  const Method method = innermost(path >> bits_per_call);
  return method == Method::clear || method == Method::poll || method == Method::poll_for;
}

std::optional<Breach> check_head_is_watched(const State& state, Nanos horizon) {
  const auto sleeper =
      std::ranges::find_if(state.waiting, [&](Slot slot) { return is_live_worker(state.threads[slot]); });
  if (state.heap.slots.empty() || sleeper == state.waiting.end()) return std::nullopt;
  const TaskId head = state.heap.slots[0];
  const Nanos due = state.tasks[head].due;
  const auto wakes_in_time = [&](const ThreadState& thread) { return thread.is_waiting() && thread.deadline <= due; };
  if (due > horizon || std::ranges::any_of(state.threads, wakes_in_time)) return std::nullopt;
  return Breach{Invariant::head_is_watched, head, *sleeper};
}

std::optional<Breach> check_queue_has_worker(const State& state) {
  if (state.heap.slots.empty() || std::ranges::any_of(state.threads, is_live_worker)) return std::nullopt;
  return Breach{Invariant::queue_has_worker, state.heap.slots[0]};
}

}  // namespace

std::optional<Breach> Invariants::after(const Event& event, const State& state, const Witness& witness) {
  switch (event.point) {
    case Point::move_parent_down:
    case Point::move_child_up:
    case Point::settle: written_.push_back(event.index); break;
    case Point::open_hole:
      is_emptied_by_client_ = false;
      if (state.pool != RunState::running) offered_.push_back(event.task);
      break;
    case Point::vacate:
    case Point::clear:
      is_emptied_by_client_ =
          state.pool != RunState::running && is_clients_call(event.path, state.threads[event.actor]);
      break;
    case Point::unlock: {
      auto breach = check_heap_order(state);
      if (!breach) breach = check_stored_indices(witness, state);
      written_.clear();
      return breach;
    }
    case Point::head_is_due: return check_least_first(event, state);
    case Point::begin_run: return check_run(event, state);
    case Point::end_cancelled:
    case Point::finish:
    case Point::rearm: last_runs_[event.task].has_ended = true; break;
    default: break;
  }
  const bool is_extracting =
      event.point == Point::vacate && innermost(event.path >> bits_per_call) == Method::remove_head;
  return is_extracting ? check_least_first(event, state) : std::nullopt;
}

std::optional<Breach> Invariants::at_rest(const State& state, const Witness& witness, Nanos horizon) {
  if (auto breach = check_head_is_watched(state, horizon)) return breach;
  if (auto breach = check_shutdown_policy(state, witness)) return breach;
  if (auto breach = check_queue_has_worker(state)) return breach;
  return check_terminates(state);
}

/// The heap was in order before, so only the edges of the slots that were written can be wrong.
std::optional<Breach> Invariants::check_heap_order(const State& state) {
  const std::vector<TaskId>& slots = state.heap.slots;
  for (const std::uint32_t slot : written_) {
    for (const std::uint32_t child : {slot, 2 * slot + 1, 2 * slot + 2}) {
      if (child == 0 || child >= slots.size()) continue;
      const TaskId parent = slots[(child - 1) / 2];
      if (!should_leave_before(slots[child], parent, state)) continue;
      if (state.tasks[slots[child]].due < state.tasks[parent].due)
        return Breach{Invariant::heap_order, slots[child], parent};
      has_misplaced_tie_ = true;
    }
  }
  return std::nullopt;
}

std::optional<Breach> Invariants::check_stored_indices(const Witness& witness, const State& state) const {
  for (const std::uint32_t slot : written_) {
    if (slot < state.heap.slots.size() && witness.stored_index(slot) != slot)
      return Breach{Invariant::stored_index, state.heap.slots[slot]};
  }
  return std::nullopt;
}

/// In an ordered heap the head is the least, so only a misplaced tie calls for a search.
std::optional<Breach> Invariants::check_least_first(const Event& taking, const State& state) const {
  if (!has_misplaced_tie_) return std::nullopt;
  const std::vector<TaskId>& slots = state.heap.slots;
  for (std::vector<std::uint32_t> ties{1, 2}; !ties.empty();) {
    const std::uint32_t slot = ties.back();
    ties.pop_back();
    if (slot >= slots.size() || state.tasks[slots[slot]].due != state.tasks[taking.task].due) continue;
    if (should_leave_before(slots[slot], taking.task, state))
      return Breach{Invariant::least_first, taking.task, slots[slot]};
    ties.insert(ties.end(), {2 * slot + 1, 2 * slot + 2});
  }
  return std::nullopt;
}

std::optional<Breach> Invariants::check_run(const Event& beginning, const State& state) {
  if (beginning.task >= last_runs_.size()) last_runs_.resize(state.tasks.size());
  const Nanos due = state.tasks[beginning.task].due;
  const LastRun last = std::exchange(last_runs_[beginning.task], {due, false});
  if (state.now < due) return Breach{Invariant::never_early, beginning.task};
  if (!last.has_ended) return Breach{Invariant::no_overlap, beginning.task};
  if (last.due == due) return Breach{Invariant::once_per_due_time, beginning.task};
  return std::nullopt;
}

std::optional<Breach> Invariants::check_shutdown_policy(const State& state, const Witness& witness) {
  if (state.pool == RunState::running) return std::nullopt;
  const bool is_stopping = state.pool == RunState::stop;
  const bool keeps_delayed = witness.runs_delayed_after_shutdown();
  const bool keeps_periodic = witness.runs_periodic_after_shutdown();
  const auto is_forbidden = [&](TaskId id) {
    const TaskState& task = state.tasks[id];
    return is_stopping || (task.repeat == Repeat::once ? !keeps_delayed && task.due > state.now : !keeps_periodic);
  };
  const int policy = (is_stopping ? 4 : 0) + (keeps_delayed ? 2 : 0) + (keeps_periodic ? 1 : 0);
  const bool may_hold_one =
      std::exchange(policy_checked_, policy) != policy || std::ranges::any_of(offered_, is_forbidden);
  offered_.clear();
  const auto found = may_hold_one ? std::ranges::find_if(state.heap.slots, is_forbidden) : state.heap.slots.end();
  return found == state.heap.slots.end() ? std::nullopt : std::optional{Breach{Invariant::shutdown_policy, *found}};
}

std::optional<Breach> Invariants::check_terminates(const State& state) const {
  const bool is_on_its_way = state.pool != RunState::running && state.pool != RunState::terminated;
  if (!is_on_its_way || !state.heap.slots.empty() || is_emptied_by_client_) return std::nullopt;
  if (std::ranges::any_of(state.threads, &ThreadState::is_in_run)) return std::nullopt;
  return Breach{Invariant::terminates};
}

}  // namespace heapbeat::trace
