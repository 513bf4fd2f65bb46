#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <exception>
#include <limits>
#include <mutex>
#include <stdexcept>
#include <utility>

#include "heapbeat/delay_queue.hpp"
#include "heapbeat/detail/probe.hpp"
#include "heapbeat/detail/ref.hpp"
#include "heapbeat/detail/runtime.hpp"
#include "heapbeat/detail/uncaught.hpp"
#include "heapbeat/hooks.hpp"
#include "heapbeat/lifecycle.hpp"
#include "heapbeat/worker_set.hpp"

namespace heapbeat {

/// The part of the executor that Java calls ThreadPoolExecutor: it decides when a worker thread starts, when it exits,
/// and when the pool terminates. `Runtime` supplies threads and locks; `Probe` lines report to the app. Its parts:
///   queue       hands out each task once it is due, as a Handle, which is the sole right to run it
///   lifecycle   holds the worker count and the state (running, shutdown, stop, tidying, terminated) in one atomic
///   worker_set  lists the threads, to interrupt or join them; a worker holds its `busy` lock while it runs a task
///
/// Each enqueue starts a worker, up to the core size. Java exceeds that only when the queue is full, which this one
/// never is. There is no pool-wide lock, so a worker may go to sleep on a setting that has just changed. The thread
/// that changed it therefore interrupts the idle workers, which makes them read the settings again.
template <class Runtime, class Probe>
class WorkerPool : public RefCounted {
 public:
  using Handle = BasicTaskHandle<Runtime, Probe>;
  template <class T>
  using Atomic = Runtime::template Atomic<T>;

  WorkerPool(int core_size, BasicHooks<Runtime> extensions) : hooks{std::move(extensions)} { set_core_size(core_size); }

  int core_size() const { return core_size_.load(); }
  int max_size() const { return max_size_.load(); }
  Nanos keep_alive() const { return keep_alive_.load(); }
  bool idle_timeout() const { return idle_timeout_.load(); }
  int largest_size() const { return largest_size_.load(); }
  int size() const { return lifecycle.status().workers; }
  RunState state() const { return lifecycle.status().state; }

  void set_core_size(int wanted) {
    if (wanted < 0 || wanted > max_size()) throw std::invalid_argument{"the core size must be from 0 to the maximum"};
    const int added = wanted - core_size();
    core_size_.store(wanted);
    if (size() > wanted) {
      worker_set.interrupt_idle(false);  // false: all of them, not only the first
      return;
    }
    // The queued tasks may all fall due together, so start up to one worker for each.
    auto needed = std::min<std::int64_t>(added, static_cast<std::int64_t>(queue.size()));
    while (needed-- > 0 && add_worker(wanted) && !queue.empty()) {
    }
  }

  void set_max_size(int wanted) {
    if (wanted < std::max(1, core_size()))
      throw std::invalid_argument{"the maximum must be at least 1 and the core size"};
    max_size_.store(wanted);
    if (size() > wanted) worker_set.interrupt_idle(false);
  }

  void set_keep_alive(Nanos wanted) {
    check_idling(wanted, idle_timeout());
    const bool is_shorter = wanted < keep_alive();
    keep_alive_.store(wanted);
    if (is_shorter) worker_set.interrupt_idle(false);
  }

  void set_idle_timeout(bool wanted) {
    check_idling(keep_alive(), wanted);
    const bool is_new = wanted && !idle_timeout();
    idle_timeout_.store(wanted);
    if (is_new) worker_set.interrupt_idle(false);
  }

  /// Starts a worker if the pool is below its core size. A core size of 0 still gets one, or no task would ever run.
  void ensure_worker() {
    const int workers = size();
    if (workers < core_size()) {
      add_worker(core_size());
    } else if (workers == 0) {
      add_worker(max_size());
    }
  }

  /// Starts a worker unless there are `limit` already, or nothing is left to do.
  /// If its thread cannot start and there is no other worker, this throws the cause.
  bool add_worker(int limit) {
    const auto call = Probe::enter(Method::add_worker);
    PoolStatus seen;
    do {
      seen = lifecycle.status();
      if (has_no_more_work(seen.state)) {
        Probe::will(ProbePoint::see_no_need, {.index = code(seen.state)});
        return false;
      }
      if (seen.workers >= limit) return false;
    } while (!lifecycle.try_add_workers(seen, +1));

    const auto worker = worker_set.add();
    std::unique_lock held_back{worker->busy};  // makes the new thread wait until `worker->thread` is set
    const std::exception_ptr failure = start_thread(worker);
    if (worker->thread.joinable()) {
      Probe::did(ProbePoint::add_worker,
                 {.index = code(seen.workers + 1), .other = code(limit), .holds = limit <= core_size()});
      note_size(seen.workers + 1);
      return true;
    }
    held_back.unlock();
    lifecycle.subtract_worker();
    worker_set.remove(worker);
    const bool is_fatal = failure && size() == 0;
    try_terminate();
    if (is_fatal) std::rethrow_exception(failure);
    return false;
  }

  /// Terminates a shut-down pool that has no work and no worker left. Call it after removing a task or a worker.
  void try_terminate() {
    const auto call = Probe::enter(Method::try_terminate);
    PoolStatus seen;
    do {
      seen = lifecycle.status();
      if (seen.state >= RunState::tidying || !has_no_more_work(seen.state)) return;
      Probe::did(ProbePoint::see_no_work, {.index = code(seen.workers), .holds = seen.state == RunState::stop});
      if (seen.workers > 0) {
        // Waking one idle worker is enough: as it leaves, it calls this method and so wakes the next.
        worker_set.interrupt_idle(true);
        return;
      }
    } while (!lifecycle.try_begin_tidying(seen));  // only one thread wins, and it finishes the termination
    tidier_.store(&Runtime::current());

    // A task may have been queued since the queue was seen empty. No worker is left to run it, so cancel it.
    // After shutdown_now, leave the queue alone: that call may still be collecting the tasks to return them.
    const std::size_t stranded = queue.size();
    const bool was_orderly = seen.state == RunState::shutdown;
    if (stranded > 0 && was_orderly && Probe::keeps(Rule::rescue_stranded_task)) {
      Probe::did(ProbePoint::rescue_stranded, {.index = stranded});
      queue.clear();
    }
    call_hook("on_terminated", hooks.on_terminated);
    lifecycle.advance_to(RunState::terminated);
  }

  /// For the executor's destructor: waits until `on_terminated` has returned. An interrupt does not end the wait.
  void await_tidying() {
    auto& self = Runtime::current();
    const bool holds_up_the_end = worker_set.has(self) || tidier_.load() == &self;  // it would wait for itself
    bool was_interrupted = false;
    while (!holds_up_the_end && lifecycle.await_termination(forever) != Wake::signal) was_interrupted = true;
    if (was_interrupted) self.interrupt();
  }

  // Creating or freeing a task writes the pool's reference count. Separate cache lines keep that from slowing these.
  alignas(Runtime::cache_line) const BasicHooks<Runtime> hooks;
  alignas(Runtime::cache_line) DelayQueue<Runtime, Probe> queue;
  alignas(Runtime::cache_line) Lifecycle<Runtime, Probe> lifecycle;
  WorkerSet<Runtime, Probe> worker_set;

 protected:
  virtual void run_task(Handle task) = 0;

 private:
  using WorkerIterator = WorkerSet<Runtime, Probe>::WorkerIterator;

  static void check_idling(Nanos keep_alive, bool idle_timeout) {
    if (keep_alive < Nanos::zero()) throw std::invalid_argument{"the keep-alive must not be negative"};
    if (idle_timeout && keep_alive == Nanos::zero()) throw std::invalid_argument{"idle timeout needs a keep-alive"};
  }

  bool has_no_more_work(RunState state) const {
    return state >= RunState::stop || (state == RunState::shutdown && queue.empty());
  }

  void note_size(int workers) {
    int largest = largest_size();
    while (largest < workers && !largest_size_.compare_exchange_strong(largest, workers)) {
    }
  }

  std::exception_ptr start_thread(WorkerIterator worker) {
    try {
      // The thread holds a reference to the pool, because a task may destroy the executor while the thread runs.
      auto body = [pool = Ref<WorkerPool>{this}, worker] { pool->work(worker); };
      worker->thread = hooks.make_thread ? hooks.make_thread(std::move(body)) : Runtime::start(std::move(body));
    } catch (...) {
      return std::current_exception();
    }
    return nullptr;
  }

  /// The body of a worker's thread, like Java's runWorker.
  void work(WorkerIterator worker) {
    const auto call = Probe::enter(Method::work);
    auto& self = Runtime::current();
    self.is_in_task = true;  // so that a handle run inside a task does not clear that task's interrupt
    worker_set.begin(worker);
    while (Handle task = next_task()) {
      const std::lock_guard busy{worker->busy};
      // Clear an interrupt that was only meant to wake an idle worker. If the pool is stopping, set it again.
      self.take_interrupt();
      if (lifecycle.status().interrupts_tasks()) self.interrupt();
      worker->tally.begin();  // for the counts of active and completed tasks
      run_task(std::move(task));
      worker->tally.end();
    }
    worker_set.mark_leaving(worker);
    try_terminate();
    replace_if_needed();
    worker_set.remove(worker);
  }

  /// Waits for a task, like Java's getTask. An empty handle means exit: the worker count has already been lowered.
  Handle next_task() {
    const auto call = Probe::enter(Method::next_task);
    bool timed_out = false;
    while (true) {
      const PoolStatus seen = lifecycle.status();
      if (has_no_more_work(seen.state)) {
        lifecycle.subtract_worker();
        Probe::did(ProbePoint::retire_at_shutdown, {.index = code(seen.state)});
        return {};
      }
      if (seen.is_closing) return last_task();  // the executor's destructor has begun
      const bool is_spare = idle_timeout() || seen.workers > core_size();
      if ((is_spare && timed_out) || seen.workers > max_size()) {
        if (seen.workers > 1 || queue.empty()) {  // the last worker stays while tasks are queued
          if (!lifecycle.try_add_workers(seen, -1)) continue;
          Probe::did(ProbePoint::retire_idle, {.holds = timed_out});
          return {};
        }
        Probe::will(ProbePoint::stay_last);
      }
      auto taken = is_spare ? queue.poll_for(keep_alive()) : queue.take();
      if (taken.task) return std::move(taken.task);
      timed_out = !taken.interrupted;
    }
  }

  /// Takes a due task without waiting. The executor's destructor is waiting for the workers, so they must not sleep.
  Handle last_task() {
    Handle task = queue.poll();
    if (!task) lifecycle.subtract_worker();
    return task;
  }

  /// Replaces an exiting worker if too few remain: a task queued just as it decided to exit may have started none.
  void replace_if_needed() {
    if (lifecycle.status().interrupts_tasks()) return;
    int needed = idle_timeout() ? 0 : core_size();
    if (needed == 0 && !queue.empty()) needed = 1;
    if (size() >= needed) return;
    try {
      add_worker(max_size());
    } catch (...) {
      report_uncaught("starting a worker", std::current_exception());
    }
  }

  // A worker that is idle for `keep_alive_` exits if the pool is above its core size, or if `idle_timeout_` is set.
  Atomic<int> core_size_{0};
  Atomic<int> max_size_{std::numeric_limits<int>::max()};
  Atomic<int> largest_size_{0};
  Atomic<Nanos> keep_alive_{std::chrono::milliseconds{10}};
  Atomic<bool> idle_timeout_{false};
  Atomic<const typename Runtime::Control*> tidier_{nullptr};  // the thread that runs `on_terminated`
};

}  // namespace heapbeat
