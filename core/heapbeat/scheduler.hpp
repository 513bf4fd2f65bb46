#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "heapbeat/detail/probe.hpp"
#include "heapbeat/detail/ref.hpp"
#include "heapbeat/detail/uncaught.hpp"
#include "heapbeat/task.hpp"
#include "heapbeat/worker_pool.hpp"

namespace heapbeat {

/// The part of the executor that Java calls ScheduledThreadPoolExecutor. Its base class, WorkerPool, has the queue and
/// the threads, and calls `run_task` with each task that falls due. This class requeues periodic tasks, and decides
/// which queued tasks stay after a cancel or a shutdown. Users call it through BasicScheduledExecutor, which shares
/// ownership of it with the workers and the tasks, so each may outlive the others.
///
/// A Handle is the sole right to run a task. Destroying one cancels its task, which is what "drop" means below.
/// `Runtime` supplies threads, locks and the clock, real or simulated. `Probe` lines only report steps to the app,
/// except `Probe::keeps`, which is true unless a student has turned that rule off to see what breaks.
template <class Runtime, class Probe>
class Scheduler final : public WorkerPool<Runtime, Probe> {
  using Pool = WorkerPool<Runtime, Probe>;
  using Queued = Task<Runtime, Probe>;
  template <class T>
  using Atomic = Runtime::template Atomic<T>;

 public:
  using Pool::ensure_worker, Pool::state, Pool::try_terminate;
  using Pool::hooks, Pool::lifecycle, Pool::queue, Pool::worker_set;
  using Handle = Pool::Handle;

  using Pool::Pool;

  /// Numbers the tasks in the order in which they are scheduled, which breaks ties between due times.
  std::uint64_t next_sequence() { return sequence_.fetch_add(1); }

  /// Turns a delay into a due time. Due times are compared by subtraction, so the delay is capped to avoid overflow.
  Nanos due_after(Nanos delay) const {
    const auto call = Probe::enter(Method::due_after);
    if (delay > max_delay && Probe::keeps(Rule::delay_cap)) delay = max_delay;
    const Nanos safe_delay = overflow_free(std::max(delay, Nanos::zero()));
    return wrapping_sum(Runtime::now(), safe_delay);
  }

  /// Queues the task and starts a worker if one is needed. The caller must keep the task alive until this returns.
  void enqueue(Handle handle) {
    const auto call = Probe::enter(Method::enqueue);
    const Queued& task = *handle.get();
    queue.offer(std::move(handle));
    // The pool may have shut down since the caller checked, and missed this task. If so, take it out again.
    const RunState seen = state();
    Probe::did(ProbePoint::see_state_again, {.task = task.sequence, .index = code(seen)});
    if (!may_run(task, seen) && Probe::keeps(Rule::recheck_after_offer)) {
      Probe::did(ProbePoint::fail_recheck, {.task = task.sequence});
      if (remove(task)) return;
    }
    ensure_worker();
  }

  /// Puts a periodic task back after a run, or drops it if the pool has been shut down.
  void requeue(Handle task) {
    const auto call = Probe::enter(Method::requeue);
    if (!may_run(*task.get(), state())) {
      Probe::did(ProbePoint::forbid_run, {.task = task->sequence});
      return;
    }
    const Ref<Queued> alive{task.get()};  // a worker may finish and free the task while enqueue still reads it
    Probe::will(ProbePoint::requeue, {.task = task->sequence});
    enqueue(std::move(task));
  }

  Handle remove(const Queued& task) {
    Handle removed = queue.remove(task);
    try_terminate();
    return removed;
  }

  /// Called after a cancel. By default the cancelled task stays queued until it is due.
  void on_cancel(const Queued& task) {
    const auto call = Probe::enter(Method::on_cancel);
    if (!remove_on_cancel.load()) return;
    Probe::will(ProbePoint::remove_on_cancel, {.task = task.sequence});
    if (queue.remove(task)) try_terminate();
  }

  /// Removes the cancelled tasks, which would otherwise stay queued until they are due.
  void purge() {
    const auto call = Probe::enter(Method::purge);
    for (const auto& task : queue.snapshot()) {
      if (task->status() != Status::cancelled) continue;
      Probe::will(ProbePoint::purge, {.task = task->sequence});
      queue.remove(*task);
    }
    try_terminate();
  }

  void shutdown() {
    const auto call = Probe::enter(Method::shutdown);
    lifecycle.advance_to(RunState::shutdown);
    worker_set.interrupt_idle(false);  // false: all of them, so that each sees the new state
    drop_forbidden();
    try_terminate();
  }

  /// Interrupts every worker. Returns the queued tasks: the due ones soonest first, then the rest in heap-array order.
  std::vector<Handle> shutdown_now() {
    const auto call = Probe::enter(Method::shutdown_now);
    lifecycle.advance_to(RunState::stop);
    worker_set.interrupt_all();
    std::vector<Handle> unrun = queue.drain();
    for (const auto& task : queue.snapshot()) {
      if (Handle removed = queue.remove(*task)) unrun.push_back(std::move(removed));
    }
    try_terminate();
    return unrun;
  }

  /// For the executor's destructor: runs the one-off tasks that are due, drops the rest, and interrupts every run.
  void close() {
    run_delayed_after_shutdown.store(false);
    run_periodic_after_shutdown.store(false);
    lifecycle.advance_to(RunState::shutdown);
    lifecycle.begin_closing();
    worker_set.interrupt_all();
    drop_forbidden();
    worker_set.join_all();
    run_leftovers();
    try_terminate();
    this->await_tidying();
  }

  /// Sets one of the two `run_..._after_shutdown` flags below. After a shutdown, clearing one drops its tasks at once.
  void set_after_shutdown(Atomic<bool>& policy, bool keeps_running) {
    policy.store(keeps_running);
    if (!keeps_running && state() != RunState::running) drop_forbidden();
  }

  Atomic<bool> remove_on_cancel{false};             // a cancel also takes the task out of the queue
  Atomic<bool> run_delayed_after_shutdown{true};    // one-off tasks that are not yet due survive a shutdown
  Atomic<bool> run_periodic_after_shutdown{false};  // periodic tasks survive a shutdown

 private:
  /// JDK 8 to 23's overflowFree, which acts only when the cap is off: shortens a huge delay so that comparing it with
  /// an overdue head of the queue cannot overflow. It misses an overdue periodic task that is running, so not queued.
  Nanos overflow_free(Nanos delay) const {
    return delay > max_delay ? std::min(delay, forever - queue.lateness()) : delay;
  }

  void run_task(Handle task) override {
    const auto call = Probe::enter(Method::run_task);
    const TaskInfo info = task->info();
    std::exception_ptr error;
    call_hook("before_run", hooks.before_run, info);
    if (!may_run(*task.get(), state())) {
      Probe::did(ProbePoint::forbid_run, {.task = task->sequence});
    } else if (task->run()) {  // true: it is periodic, and is to run again
      requeue(std::move(task));
    } else if (hooks.after_run) {
      error = task->retrieve_error();
    }
    task = {};  // frees the task's captures before the hook runs
    call_hook("after_run", hooks.after_run, info, error);
  }

  /// Runs the due tasks that no worker took. Each starts interrupted so that it ends; the caller's own flag is kept.
  void run_leftovers() {
    auto& self = Runtime::current();
    const bool was_interrupted = self.is_interrupted();
    while (Handle task = queue.poll()) {
      std::stop_source* const own_source = self.forward_interrupts(nullptr);  // spares the caller's own stop token
      self.interrupt();
      run_task(std::move(task));
      if (!was_interrupted) self.take_interrupt();
      self.forward_interrupts(own_source);
    }
  }

  bool may_run(const Queued& task, RunState now) const {
    return now == RunState::running || (now == RunState::shutdown && survives_shutdown(task));
  }

  bool survives_shutdown(const Queued& task) const {
    if (task.is_periodic()) return run_periodic_after_shutdown.load();
    return run_delayed_after_shutdown.load() || difference(task.due(), Runtime::now()) <= Nanos::zero();
  }

  /// Drops the queued tasks that are cancelled, or that the policies do not allow after a shutdown.
  void drop_forbidden() {
    const auto call = Probe::enter(Method::drop_forbidden);
    for (const auto& task : queue.snapshot()) {
      if (survives_shutdown(*task) && task->status() != Status::cancelled) continue;
      Probe::will(ProbePoint::drop_at_shutdown, {.task = task->sequence});
      queue.remove(*task);
    }
    try_terminate();
  }

  alignas(Runtime::cache_line) Atomic<std::uint64_t> sequence_{0};
};

}  // namespace heapbeat
