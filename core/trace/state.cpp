#include "trace/state.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace heapbeat::trace {
namespace {

void move_hole(HeapState& heap, std::uint32_t to) {
  heap.slots[heap.hole] = std::exchange(heap.slots[to], no_task);
  heap.hole = to;
}

void apply_to_heap(State& state, const Event& event) {
  HeapState& heap = state.heap;
  switch (event.point) {
    case Point::grow: heap.capacity = event.new_capacity(); break;
    case Point::open_hole:
      heap.peak = heap.slots.empty() ? 1 : std::max(heap.peak, event.hole() + 1);
      heap.slots.push_back(no_task);
      heap.hole = event.hole();
      heap.key = state.threads[event.thread].subject = event.task;
      state.tasks[event.task].is_queued = true;
      break;
    case Point::compare_parent:
    case Point::compare_children:
    case Point::compare_child: ++state.counts.compares; break;
    case Point::move_child_up:
    case Point::move_parent_down: move_hole(heap, event.partner()); break;
    case Point::vacate:
      state.tasks[event.task].is_queued = false;
      heap.slots[event.hole()] = no_task;
      if (event.was_last()) heap.slots.pop_back();
      heap.hole = event.was_last() ? no_index : event.hole();
      break;
    case Point::lift_last:
      heap.key = heap.slots.back();
      heap.slots.pop_back();
      break;
    case Point::settle: heap.slots[std::exchange(heap.hole, no_index)] = std::exchange(heap.key, no_task); break;
    case Point::lift_again:
      heap.hole = event.hole();
      heap.key = std::exchange(heap.slots[heap.hole], no_task);
      break;
    case Point::clear:
      for (const TaskId task : heap.slots) state.tasks[task].is_queued = false;
      heap.slots.clear();
      break;
    default: break;
  }
}

void begin_wait(State& state, const Event& event, Activity activity, bool is_timed) {
  ThreadState& thread = state.threads[event.thread];
  thread.activity = activity;
  thread.since = state.now;
  thread.deadline = is_timed ? deadline_after(state.now, event.time) : forever;
  thread.awaited = event.point == Point::wait_as_leader || activity == Activity::in_get ? event.task : no_task;
  thread.is_interruptible = activity != Activity::working || event.is_interruptible();
  thread.is_woken = thread.is_deposed = false;
}

void wait_on_queue(State& state, const Event& event) {
  ThreadState& thread = state.threads[event.thread];
  const bool leads = event.point == Point::wait_as_leader;
  const bool was_woken_to_lead = leads && thread.wake == Wake::signal;
  if (std::exchange(thread.has_unused_wake_up, false) && !was_woken_to_lead) ++state.counts.wasted_wake_ups;
  ++(event.is_timed() ? state.counts.timed_waits : state.counts.waits);
  if (leads) state.leader = event.thread;
  state.waiting.push_back(event.thread);
  state.lock_owner = nobody;
  begin_wait(state, event, Activity::on_queue, event.is_timed());
}

void wake(State& state, Slot slot, Wake cause, Slot by) {
  ThreadState& thread = state.threads[slot];
  if (!thread.is_waiting() || (cause == Wake::interrupt && !thread.is_interruptible)) return;
  thread.is_woken = true;
  thread.wake = cause;
  thread.woken_by = by;
  if (thread.activity != Activity::on_queue) return;
  thread.has_waited_longest = state.waiting.front() == slot;
  state.waiting.erase(std::ranges::find(state.waiting, slot));
  thread.has_unused_wake_up = true;
  ++state.counts.wake_ups;
}

void take_lock(State& state, const Event& event) {
  state.lock_owner = event.thread;
  state.lock_path = event.path;
}

void move_clock(State& state, Nanos now) {
  state.before = std::exchange(state.now, now);
  const TaskId head = state.heap.slots.empty() ? no_task : state.heap.slots[0];
  if (head != no_task) state.counts.worst_lateness = std::max(state.counts.worst_lateness, now - state.tasks[head].due);
}

void end_wait(State& state, const Event& event) {
  ThreadState& thread = state.threads[event.thread];
  // On OS threads no earlier event reports a timeout, so the wake-up may have to be recorded here.
  wake(state, event.thread, event.wake(), nobody);
  if (thread.activity == Activity::on_queue) take_lock(state, event);
  thread.activity = Activity::active;
  thread.is_woken = false;
}

void create_task(State& state, const Event& event) {
  ThreadState& thread = state.threads[event.thread];
  // On OS threads, tasks may be reported out of order.
  if (event.task >= state.tasks.size()) state.tasks.resize(event.task + std::size_t{1});
  state.tasks[event.task] = {.due = event.time, .step = thread.step, .use = thread.use, .repeat = event.repeat()};
  thread.subject = event.task;
}

void begin_run(State& state, const Event& event) {
  TaskState& task = state.tasks[event.task];
  task.status = Status::running;
  ++task.runs;
  state.counts.worst_lateness = std::max(state.counts.worst_lateness, state.now - task.due);
  state.threads[event.thread].is_in_run = true;
}

void put_down_task(ThreadState& thread) {
  thread.task = no_task;
  thread.is_in_run = false;
}

void start_thread(State& state, const Event& event) {
  if (event.target() >= state.threads.size()) state.threads.resize(event.target() + std::size_t{1});
  const auto kind = event.thread_kind();
  const Activity activity = kind == ThreadKind::script ? Activity::standing_by : Activity::starting;
  state.threads[event.target()] = {.kind = kind, .activity = activity, .number = event.task};
  state.threads[event.thread].last_started = event.target();
}

/// `state` does not include the event yet.
void apply_for_viewer(ViewerState& viewer, const Event& event, const State& state) {
  const auto step = [&](std::uint32_t id) -> StepState& {
    if (id >= viewer.steps.size()) viewer.steps.resize(id + std::size_t{1});
    return viewer.steps[id];
  };
  const auto origin_of = [&](TaskId task) -> StepState& { return step(state.tasks[task].step); };
  const ThreadState& thread = state.threads[event.thread];
  switch (event.point) {
    case Point::begin_step: step(event.step()); break;
    case Point::end_step:
      step(event.step()).result = static_cast<std::uint8_t>(event.result());
      step(event.step()).result_number = event.task;
      step(event.step()).ended_at = state.serial;
      break;
    case Point::create:
      step(thread.step).newest = event.task;
      ++step(thread.step).scheduled;
      break;
    case Point::end_work:
      if (thread.task != no_task) origin_of(thread.task).outcome = event.outcome();
      break;
    case Point::finish:
      ++(event.status() == Status::done ? origin_of(event.task).done : origin_of(event.task).failed);
      break;
    case Point::cancel: ++origin_of(event.task).cancelled; break;
    case Point::throw_rejection: ++origin_of(event.task).rejected; break;
    case Point::vacate:
      if (caller_in(event.path) != Method::remove_head) break;
      if (viewer.extracted.size() == ViewerState::most_extracted) viewer.extracted.erase(viewer.extracted.begin());
      viewer.extracted.push_back(event.task);
      break;
    case Point::ask:
      if (event.is_told()) std::tie(viewer.question, viewer.verdict) = std::pair{event.step(), Verdict::unreached};
      break;
    case Point::check:
      if (event.step() != viewer.question) break;
      viewer.verdict = event.verdict();
      if (!event.is_told()) viewer.question = ViewerState::no_question;
      break;
    case Point::start_thread:  // a what-if makes it another run than the one that was asked about
      if (event.thread_kind() == ThreadKind::what_if) viewer.question = ViewerState::no_question;
      break;
    default: break;
  }
}

}  // namespace

void State::apply(const Event& event) {
  serial += event.point != Point::idle_stretch;  // IdleFolder adds those events; the run itself has none
  ThreadState& thread = threads[event.thread];
  if (is_watched) apply_for_viewer(viewer, event, *this);
  if (event.is_step) last_thread = event.thread;
  const bool is_held_up = (event.point == Point::choice_point || event.point == Point::depart) && event.is_in_call();
  if (event.is_step && (is_from_executor(event.point) || is_held_up)) {
    // Copy field by field: GCC would build a whole Event on the stack, and reading that back stalls the processor.
    std::tie(thread.site.path, thread.site.time, thread.site.index, thread.site.other) =
        std::tie(event.path, event.time, event.index, event.other);
    thread.site.task = event.task;
    thread.site.point = event.point;
    thread.site.holds = event.holds;
  }
  if (is_from_heap(event.point)) return apply_to_heap(*this, event);
  // A wait with an interrupt pending returns at once, and its thread may be paused before it reports `wait_ended`.
  if (is_held_up) wake(*this, event.thread, Wake::interrupt, nobody);
  const bool is_its_own = event.point != Point::choice_point && event.point != Point::depart;
  if (is_its_own && (thread.activity == Activity::starting || thread.activity == Activity::standing_by)) {
    thread.activity = Activity::active;
  }

  switch (event.point) {
    case Point::lock: take_lock(*this, event); break;
    case Point::unlock: lock_owner = nobody; break;
    case Point::new_head:
      threads[leader].is_deposed = leader != nobody;
      leader = nobody;
      break;
    case Point::signal_new_head:
    case Point::signal_successor:
      ++counts.signals;
      wake(*this, event.target(), Wake::signal, event.thread);
      break;
    case Point::head_is_due:
      thread.has_unused_wake_up = false;
      if (thread.is_free_worker()) thread.task = event.task;
      break;
    case Point::wait_for_task:
    case Point::wait_as_follower:
    case Point::wait_as_leader:
    case Point::wait_for_timeout: wait_on_queue(*this, event); break;
    case Point::wait_ended: end_wait(*this, event); break;
    case Point::step_down: leader = nobody; break;

    case Point::create: create_task(*this, event); break;
    case Point::begin_run: begin_run(*this, event); break;
    case Point::finish:
      tasks[event.task].status = event.status();
      put_down_task(thread);
      break;
    case Point::rearm:
      tasks[event.task].status = Status::pending;
      tasks[event.task].due = event.time;
      put_down_task(thread);
      break;
    case Point::skip_cancelled:
    case Point::end_cancelled:
    case Point::forbid_run: put_down_task(thread); break;
    case Point::cancel: tasks[event.task].status = Status::cancelled; break;
    case Point::wait_for_result: begin_wait(*this, event, Activity::in_get, event.is_timed()); break;
    case Point::wait_for_termination: begin_wait(*this, event, Activity::awaiting_termination, event.is_timed()); break;
    case Point::release_getter:
    case Point::release_awaiter: wake(*this, event.target(), Wake::signal, event.thread); break;
    case Point::interrupt_runner:
    case Point::interrupt_idle:
    case Point::interrupt_worker: wake(*this, event.target(), Wake::interrupt, event.thread); break;
    case Point::change_state: pool = event.run_state(); break;

    case Point::clock: move_clock(*this, event.time); break;
    case Point::time_out: wake(*this, event.target(), Wake::timeout, nobody); break;
    case Point::depart:
      if (event.move() == sim::Move::time_out) wake(*this, event.target(), Wake::timeout, nobody);
      if (event.move() == sim::Move::wake) wake(*this, event.target(), Wake::spurious, nobody);
      break;
    case Point::start_thread: start_thread(*this, event); break;
    case Point::end_thread: thread.activity = Activity::absent; break;
    case Point::begin_step:
      thread.step = event.step();
      thread.use = event.use();
      thread.site = {};
      break;
    case Point::end_step: thread.site = {}; break;
    case Point::stand_by: thread.activity = Activity::standing_by; break;
    case Point::sleep: begin_wait(*this, event, Activity::sleeping, true); break;
    case Point::work: begin_wait(*this, event, Activity::working, true); break;
    case Point::throw_rejection: tasks[event.task].is_rejected = true; break;
    case Point::end: ending = event.ending(); break;
    default: break;
  }
}

std::size_t State::bytes() const {
  return sizeof(State) + heap.slots.size() * sizeof(TaskId) + tasks.size() * sizeof(TaskState) +
         threads.size() * sizeof(ThreadState) + viewer.steps.size() * sizeof(StepState);
}

std::vector<Slot> threads_in_order(const State& state) {
  std::vector<Slot> slots;
  for (std::size_t slot = 1; slot < state.threads.size(); ++slot) {
    if (state.threads[slot].activity != Activity::absent) slots.push_back(static_cast<Slot>(slot));
  }
  std::ranges::sort(slots, {}, [&](Slot slot) {
    const ThreadState& thread = state.threads[slot];
    return std::tuple{thread.kind != ThreadKind::worker, thread.kind, thread.number};
  });
  return slots;
}

}  // namespace heapbeat::trace
