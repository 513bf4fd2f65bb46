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
/// the threads, and calls `run_task` with each task that falls due. This class adds what timed tasks need: a periodic
/// task returns to the queue after each run, and policies say what becomes of queued tasks at a cancel or a shutdown.
///
/// A Handle is the sole right to run a task, and destroying one cancels its task. So "dropping" a task below always
/// means cancelling it. Lines with `Probe::` only report to the picture; `Probe::keeps` is true unless a lesson has
/// struck that rule out.
///
/// The executor, its workers and its tasks share one Scheduler, so each may outlive the others.
template <class Runtime, class Probe>
class Scheduler final : public WorkerPool<Runtime, Probe> {
  using Pool = WorkerPool<Runtime, Probe>;
  using Queued = Task<Runtime, Probe>;
  template <class T>
  using Atomic = typename Runtime::template Atomic<T>;

 public:
  using Pool::ensure_worker, Pool::state, Pool::try_terminate;
  using Pool::hooks, Pool::lifecycle, Pool::queue, Pool::worker_set;
  using Handle = typename Pool::Handle;

  using Pool::Pool;

  /// Numbers the tasks in the order in which they are scheduled, which breaks ties between due times.
  std::uint64_t next_sequence() { return sequence_.fetch_add(1); }

  /// The due time for a delay. The heap compares due times by their difference, so the delay is capped to keep every
  /// difference within 64 bits.
  Nanos due_after(Nanos delay) const {
    const auto call = Probe::enter(Method::due_after);
    if (delay > max_delay && Probe::keeps(Rule::delay_cap)) delay = max_delay;
    const Nanos safe_delay = overflow_free(std::max(delay, Nanos::zero()));
    return wrapping_sum(Runtime::now(), safe_delay);
  }

  /// Queues the task and sees that a worker exists. The caller must keep the task alive until this returns.
  void enqueue(Handle handle) {
    const auto call = Probe::enter(Method::enqueue);
    const Queued& task = *handle.get();
    queue.offer(std::move(handle));
    // A shutdown between the caller's check and the offer did not see this task, so take it out again.
    if (!may_run(task) && Probe::keeps(Rule::recheck_after_offer)) {
      Probe::did(ProbePoint::fail_recheck, {.task = task.sequence});
      if (remove(task)) return;
    }
    ensure_worker();
  }

  /// Puts a periodic task back after a run, or drops it if the pool has been shut down.
  void requeue(Handle task) {
    const auto call = Probe::enter(Method::requeue);
    if (!may_run(*task.get())) {
      Probe::did(ProbePoint::forbid_run, {.task = task->sequence});
      return;
    }
    const Ref<Queued> alive{task.get()};
    Probe::will(ProbePoint::requeue, {.task = task->sequence});
    enqueue(std::move(task));
  }

  Handle remove(const Queued& task) {
    Handle removed = queue.remove(task);
    try_terminate();
    return removed;
  }

  void on_cancel(const Queued& task) {
    const auto call = Probe::enter(Method::on_cancel);
    if (!remove_on_cancel.load()) return;
    Probe::will(ProbePoint::remove_on_cancel, {.task = task.sequence});
    if (queue.remove(task)) try_terminate();
  }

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
    worker_set.interrupt_idle(false);
    drop_forbidden();
    try_terminate();
  }

  /// Returns what was queued: the due tasks soonest first, then the rest in array order.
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

  /// For the destructor: lets the one-off tasks that are due run, drops the others, and asks every run to stop.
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

  /// Sets one of the two after-shutdown policies, which applies at once.
  void set_after_shutdown(Atomic<bool>& policy, bool keeps_running) {
    policy.store(keeps_running);
    if (!keeps_running && state() != RunState::running) drop_forbidden();
  }

  Atomic<bool> remove_on_cancel{false};
  Atomic<bool> run_delayed_after_shutdown{true};
  Atomic<bool> run_periodic_after_shutdown{false};

 private:
  /// The guard of JDK 8 to 23, which matters only without the cap. It looks at the head alone, and so misses a
  /// periodic task that is running behind time.
  Nanos overflow_free(Nanos delay) const {
    return delay > max_delay ? std::min(delay, forever - queue.lateness()) : delay;
  }

  void run_task(Handle task) override {
    const auto call = Probe::enter(Method::run_task);
    const TaskInfo info = task->info();
    std::exception_ptr error;
    call_hook("before_run", hooks.before_run, info);
    if (!may_run(*task.get())) {
      Probe::did(ProbePoint::forbid_run, {.task = task->sequence});
    } else if (task->run()) {
      requeue(std::move(task));
    } else if (hooks.after_run) {
      error = task->retrieve_error();
    }
    task = {};
    call_hook("after_run", hooks.after_run, info, error);
  }

  /// Runs what is still due on the destroying thread. Each run is interrupted, but that thread's own flag is restored.
  void run_leftovers() {
    auto& self = Runtime::current();
    const bool was_interrupted = self.is_interrupted();
    while (Handle task = queue.poll()) {
      std::stop_source* const own_source = self.forward_interrupts(nullptr);
      self.interrupt();
      run_task(std::move(task));
      if (!was_interrupted) self.take_interrupt();
      self.forward_interrupts(own_source);
    }
  }

  bool may_run(const Queued& task) const {
    const RunState now = state();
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
