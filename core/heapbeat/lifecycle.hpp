#pragma once

#include <cstdint>
#include <mutex>

#include "heapbeat/detail/probe.hpp"
#include "heapbeat/detail/runtime.hpp"
#include "heapbeat/time.hpp"

namespace heapbeat {

/// from               to          cause (a pool's state only moves forward)
/// running            shutdown    shutdown
/// running, shutdown  stop        shutdown_now
/// shutdown           tidying     no worker and no task is left
/// stop               tidying     no worker is left
/// tidying            terminated  the on_terminated hook has returned
// NOLINTNEXTLINE(performance-enum-size): PoolStatus is compared bytewise, so it must have no padding
enum class RunState : std::int16_t { running, shutdown, stop, tidying, terminated };

/// The pool's state and worker count, in one atomic value like Java's `ctl`, so no worker joins a terminating pool.
struct alignas(8) PoolStatus {
  RunState state = RunState::running;
  std::int16_t is_closing = 0;  // the executor's destructor has begun
  std::int32_t workers = 0;

  /// Whether tasks must run with the interrupt flag set, as after shutdown_now or during destruction.
  bool interrupts_tasks() const { return state >= RunState::stop || is_closing != 0; }

  bool operator==(const PoolStatus&) const = default;
};

/// Holds the PoolStatus. Its lock keeps `await_termination` from missing the end; the worker count changes without it.
template <class Runtime, class Probe>
class Lifecycle {
 public:
  PoolStatus status() const { return status_.load(); }

  /// Adds `change` to the worker count. Fails if the status is no longer `seen`, so that the caller decides again.
  bool try_add_workers(PoolStatus seen, int change) {
    return status_.compare_exchange_strong(seen, {seen.state, seen.is_closing, seen.workers + change});
  }

  void subtract_worker() {
    while (!try_add_workers(status(), -1)) {
    }
  }

  void begin_closing() {
    PoolStatus seen = status();
    while (!status_.compare_exchange_strong(seen, {seen.state, 1, seen.workers})) {
    }
  }

  /// Moves the pool to `state`, unless it is already there or beyond: states only move forward.
  void advance_to(RunState state) {
    const auto call = Probe::enter(Method::advance_to);
    const std::lock_guard lock{mutex_};
    PoolStatus seen = status();
    do {
      if (seen.state >= state) return;
    } while (!status_.compare_exchange_strong(seen, {state, seen.is_closing, seen.workers}));
    Probe::did(ProbePoint::change_state, {.index = code(state)});
    if (state != RunState::terminated) return;
    while (const auto* awaiter = terminated_.signal()) {
      Probe::did(ProbePoint::release_awaiter, {.thread = awaiter});
    }
  }

  /// Succeeds for only one of the threads that saw the pool ready to end, so `on_terminated` runs once.
  bool try_begin_tidying(PoolStatus seen) { return status_.compare_exchange_strong(seen, {RunState::tidying}); }

  /// Returns Wake::signal once the pool has terminated.
  Wake await_termination(Nanos timeout) {
    const auto call = Probe::enter(Method::await_termination);
    const std::lock_guard lock{mutex_};
    const Nanos deadline = deadline_after(Runtime::now(), timeout);
    while (status().state != RunState::terminated) {
      const Nanos left = deadline - Runtime::now();
      if (left <= Nanos::zero()) return Wake::timeout;
      Probe::will(ProbePoint::wait_for_termination, {.time = left, .holds = timeout != forever});
      const Wake wake = terminated_.wait(mutex_, left);
      Probe::did(ProbePoint::wait_ended, {.index = code(wake)});
      if (wake == Wake::interrupt && Runtime::current().take_interrupt()) return wake;
    }
    return Wake::signal;
  }

 private:
  Runtime::template Atomic<PoolStatus> status_{PoolStatus{}};
  Runtime::Mutex mutex_;
  Runtime::Condition terminated_;
};

}  // namespace heapbeat
