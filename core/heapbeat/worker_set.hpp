#pragma once

#include <algorithm>
#include <cstdint>
#include <list>
#include <mutex>
#include <stop_token>
#include <utility>
#include <vector>

#include "heapbeat/detail/probe.hpp"
#include "heapbeat/detail/run_tally.hpp"
#include "heapbeat/detail/runtime.hpp"
#include "heapbeat/time.hpp"

namespace heapbeat {

/// The pool's threads in order of creation, kept so that they can be interrupted and joined.
///
/// Each worker that ends joins the one that ended before it, so joining the last joins them all, and threads that
/// time out do not pile up.
template <class Runtime, class Probe>
class WorkerSet {
 public:
  struct Worker {
    /// Held while the worker runs a task, so `try_lock` tells an idle worker from a busy one. A busy one needs no
    /// interrupt after a setting changes: it reads the settings again after it unlocks.
    Runtime::OrderedMutex busy;
    Runtime::Thread thread;
    Runtime::Control* control = nullptr;  // null until the thread has begun
    bool is_leaving = false;
    RunTally tally;
  };
  using WorkerIterator = std::list<Worker>::iterator;

  WorkerSet() = default;
  WorkerSet(const WorkerSet&) = delete;
  WorkerSet& operator=(const WorkerSet&) = delete;
  ~WorkerSet() {
    // A thread is still unjoined only if a task destroyed its own pool, since a worker cannot join itself.
    if (last_ended_.joinable()) last_ended_.detach();
  }

  WorkerIterator add() {
    const std::lock_guard lock{mutex_};
    return workers_.emplace(workers_.end());
  }

  /// Makes the calling new thread interruptible. Waits for `busy`, which its creator holds until `thread` is set.
  void begin(WorkerIterator worker) {
    const std::lock_guard stored{worker->busy};
    const std::lock_guard lock{mutex_};
    worker->control = &Runtime::current();
  }

  /// Makes interrupts skip this exiting worker, so that one meant to wake a single worker is not wasted on it.
  void mark_leaving(WorkerIterator worker) {
    const std::lock_guard lock{mutex_};
    worker->is_leaving = true;
  }

  /// Erases a worker's entry. Called by the worker as its last act, or by its creator if the thread never started.
  void remove(WorkerIterator worker) {
    typename Runtime::Thread previous;
    {
      const std::lock_guard lock{mutex_};
      if (worker->thread.joinable()) previous = std::exchange(last_ended_, std::move(worker->thread));
      ended_by_former_workers_ += worker->tally.read().ended;
      workers_.erase(worker);
      shrunk_.signal();
    }
    if (previous.joinable()) previous.join();
  }

  /// Wakes workers that wait for a task, so that they look at the pool's settings again.
  void interrupt_idle(bool only_first) {
    const auto call = Probe::enter(Method::interrupt_idle);
    const std::lock_guard lock{mutex_};
    for (Worker& worker : workers_) {
      if (worker.is_leaving) continue;
      if (can_interrupt(worker) && worker.busy.try_lock()) {
        Probe::will(ProbePoint::interrupt_idle, {.holds = only_first, .thread = worker.control});
        worker.control->interrupt();
        worker.busy.unlock();
      }
      if (only_first) break;
    }
  }

  void interrupt_all() {
    const auto call = Probe::enter(Method::interrupt_all);
    std::vector<std::stop_source> stops;
    std::unique_lock lock{mutex_};
    for (Worker& worker : workers_) {
      if (worker.is_leaving || !can_interrupt(worker)) continue;
      Probe::will(ProbePoint::interrupt_worker, {.thread = worker.control});
      stops.push_back(worker.control->raise_interrupt());
    }
    lock.unlock();
    for (std::stop_source& stop : stops) stop.request_stop();
  }

  bool has(const Runtime::Control& thread) const {
    const std::lock_guard lock{mutex_};
    return std::ranges::contains(workers_, &thread, &Worker::control);
  }

  RunCounts run_counts() const {
    const std::lock_guard lock{mutex_};
    RunCounts sum{.ended = ended_by_former_workers_};
    for (const Worker& worker : workers_) {
      const RunCounts counts = worker.tally.read();
      sum.ended += counts.ended;
      sum.active += counts.active;
    }
    return sum;
  }

  /// Waits for every worker but the caller to end. An interrupt does not end the wait, and is set again afterwards.
  void join_all() {
    auto& self = Runtime::current();
    bool was_interrupted = false;
    std::unique_lock lock{mutex_};
    while (std::ranges::any_of(workers_, [&](const Worker& worker) { return worker.control != &self; })) {
      was_interrupted |= self.take_interrupt();
      shrunk_.wait(mutex_, forever);
    }
    typename Runtime::Thread last = std::move(last_ended_);
    lock.unlock();
    if (last.joinable()) last.join();
    if (was_interrupted) self.interrupt();
  }

 private:
  static bool can_interrupt(const Worker& worker) { return worker.control && !worker.control->is_interrupted(); }

  mutable Runtime::Mutex mutex_;
  Runtime::Condition shrunk_;
  std::list<Worker> workers_;
  Runtime::Thread last_ended_;
  std::uint64_t ended_by_former_workers_ = 0;
};

}  // namespace heapbeat
