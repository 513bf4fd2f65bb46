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

/// The part of the executor that Java calls ThreadPoolExecutor: when a worker thread starts, when it leaves, and when
/// the pool is over. It is made of three parts:
///
///   queue       hands out each task once it is due, as a Handle, which is the sole right to run it
///   lifecycle   holds the run state and the number of workers in one atomic PoolStatus, like Java's `ctl`
///   worker_set  lists the threads, to interrupt or join them; a worker holds its `busy` lock while it runs a task
///
/// Workers start one for each enqueue, up to the core size. The queue is never full, so the maximum adds none.
/// No lock covers a whole decision. Instead, whoever changes something that another thread may just have read
/// interrupts the idle workers or tries to terminate, and so makes somebody look again.
template <class Runtime, class Probe>
class WorkerPool : public RefCounted {
 public:
  using Handle = BasicTaskHandle<Runtime, Probe>;
  template <class T>
  using Atomic = typename Runtime::template Atomic<T>;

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
      worker_set.interrupt_idle(false);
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

  /// Even a core size of 0 gets one worker, or the task would never run.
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
      if (has_no_more_work(seen.state) || seen.workers >= limit) return false;
    } while (!lifecycle.try_add_workers(seen, +1));

    const auto worker = worker_set.add();
    std::unique_lock held_back{worker->busy};  // the new thread waits for this lock, and so until it has been stored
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

  /// To be called after anything that may have left a shut-down pool with no work or no worker.
  void try_terminate() {
    const auto call = Probe::enter(Method::try_terminate);
    PoolStatus seen;
    do {
      seen = lifecycle.status();
      if (seen.state >= RunState::tidying || !has_no_more_work(seen.state)) return;
      if (seen.workers > 0) {
        // Waking one idle worker is enough: as it leaves, it calls this method and so wakes the next.
        worker_set.interrupt_idle(true);
        return;
      }
    } while (!lifecycle.try_begin_tidying(seen));
    tidier_.store(&Runtime::current());

    // A schedule that raced the shutdown may have queued a task since the queue was seen empty. After a stop, the
    // queue belongs to whoever stopped the pool, and who may still be draining it.
    const std::size_t stranded = queue.size();
    const bool was_orderly = seen.state == RunState::shutdown;
    if (stranded > 0 && was_orderly && Probe::keeps(Rule::rescue_stranded_task)) {
      Probe::did(ProbePoint::rescue_stranded, {.index = stranded});
      queue.clear();
    }
    call_hook("on_terminated", hooks.on_terminated);
    lifecycle.advance_to(RunState::terminated);
  }

  /// For the destructor: waits out an `on_terminated` that another thread is in, whatever interrupts the caller.
  void await_tidying() {
    auto& self = Runtime::current();
    const bool holds_up_the_end = worker_set.has(self) || tidier_.load() == &self;
    bool was_interrupted = false;
    while (!holds_up_the_end && lifecycle.await_termination(forever) != Wake::signal) was_interrupted = true;
    if (was_interrupted) self.interrupt();
  }

  // Every task counts itself as an owner of the pool, so these three keep off the cache line of that count.
  alignas(Runtime::cache_line) const BasicHooks<Runtime> hooks;
  alignas(Runtime::cache_line) DelayQueue<Runtime, Probe> queue;
  alignas(Runtime::cache_line) Lifecycle<Runtime, Probe> lifecycle;
  WorkerSet<Runtime, Probe> worker_set;

 protected:
  virtual void run_task(Handle task) = 0;

 private:
  using WorkerIterator = typename WorkerSet<Runtime, Probe>::WorkerIterator;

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
      // The thread shares the pool, which a task may destroy.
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
    self.is_in_task = true;
    worker_set.begin(worker);
    while (Handle task = next_task()) {
      const std::lock_guard busy{worker->busy};
      // An interrupt meant for an idle worker must not reach the task, but one from shutdown_now must.
      self.take_interrupt();
      if (lifecycle.status().interrupts_tasks()) self.interrupt();
      worker->tally.begin();
      run_task(std::move(task));
      worker->tally.end();
    }
    worker_set.mark_leaving(worker);
    try_terminate();
    replace_if_needed();
    worker_set.remove(worker);
  }

  /// Waits for a task, like Java's getTask. An empty handle tells the worker to leave; it is then no longer counted.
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
      if (seen.is_closing) return last_task();
      const bool is_spare = idle_timeout() || seen.workers > core_size();
      if ((is_spare && timed_out) || seen.workers > max_size()) {
        if (seen.workers > 1 || queue.empty()) {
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

  /// The destructor waits for the workers, so they take what is due and leave rather than sleep.
  Handle last_task() {
    Handle task = queue.poll();
    if (!task) lifecycle.subtract_worker();
    return task;
  }

  /// A task may have arrived, and counted on this worker, just as it decided to leave.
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

  Atomic<int> core_size_{0};
  Atomic<int> max_size_{std::numeric_limits<int>::max()};
  Atomic<int> largest_size_{0};
  Atomic<Nanos> keep_alive_{std::chrono::milliseconds{10}};
  Atomic<bool> idle_timeout_{false};
  Atomic<const typename Runtime::Control*> tidier_{nullptr};  // the thread that runs `on_terminated`
};

}  // namespace heapbeat
