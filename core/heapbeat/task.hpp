#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <mutex>
#include <stop_token>
#include <string>

#include "heapbeat/detail/probe.hpp"
#include "heapbeat/detail/ref.hpp"
#include "heapbeat/detail/runtime.hpp"
#include "heapbeat/detail/uncaught.hpp"
#include "heapbeat/task_heap.hpp"
#include "heapbeat/time.hpp"

namespace heapbeat {

/// from     to         cause
/// pending  running    a run begins
/// running  pending    a run of a periodic task returns
/// running  done       the only run returns
/// running  failed     a run throws
/// pending  cancelled  cancel
/// running  cancelled  cancel; the run goes on, but its outcome is dropped
enum class Status : std::uint8_t { pending, running, done, failed, cancelled };

constexpr bool is_final(Status status) { return status >= Status::done; }

/// Describes a task to hooks and callers. `sequence` numbers the tasks in the order in which they were scheduled.
struct TaskInfo {
  std::uint64_t sequence = 0;
  Repeat repeat = Repeat::once;
  Nanos period{};
};

template <class Runtime, class Probe>
class Scheduler;

/// One scheduled piece of work, and the state of its future.
///
/// Any number of futures may watch a task, but only the holder of its one handle may run it, so runs never overlap.
/// The status changes under the task's own lock and may be read without it.
template <class Runtime, class Probe>
class Task : public RefCounted {
 public:
  using Owner = Scheduler<Runtime, Probe>;

  Task(const Ref<Owner>& scheduler, const TaskInfo& info, Nanos first_due)
      : owner{scheduler}, sequence{info.sequence}, period_{info.period}, due_{first_due}, repeat_{info.repeat} {}

  /// Writes to stderr an exception that nobody retrieved. Java would lose it silently.
  ~Task() override {
    if (!Probe::follows_jdk && is_error_unheard_) report_uncaught("task " + std::to_string(sequence), error_);
  }

  TaskInfo info() const { return {sequence, repeat_, period_}; }
  bool is_periodic() const { return repeat_ != Repeat::once; }
  Status status() const { return status_.load(); }

  /// Takes no lock, and each run of a periodic task changes the value, so only the holder of its handle may call this.
  Nanos due() const { return due_; }

  Nanos remaining_delay() {
    const std::lock_guard lock{mutex_};
    return difference(due_, Runtime::now());
  }

  /// The task's exception, or null unless the status is `failed`. The destructor then no longer reports it.
  std::exception_ptr retrieve_error() {
    const std::lock_guard lock{mutex_};
    is_error_unheard_ = false;
    return status() == Status::failed ? error_ : nullptr;
  }

  /// Runs the work once, unless cancelled. Returns true if the task is periodic and should be queued again.
  bool run() {
    const auto call = Probe::enter(Method::run);
    std::unique_lock lock{mutex_};
    if (status() == Status::cancelled) {
      Probe::did(ProbePoint::skip_cancelled, {.task = sequence});
      return false;
    }
    runner_ = &Runtime::current();
    set_status(Status::running);
    Probe::did(ProbePoint::begin_run, {.task = sequence});
    lock.unlock();
    error_ = invoke_and_catch();
    lock.lock();
    // Forget the thread, so that a late cancel cannot interrupt the next task that it runs.
    runner_ = nullptr;
    if (status() == Status::cancelled) {
      Probe::did(ProbePoint::end_cancelled, {.task = sequence});
      return false;
    }
    if (is_periodic() && !error_) {
      const bool by_rate = repeat_ == Repeat::fixed_rate;
      due_ = by_rate ? one_period_later() : owner->due_after(period_);
      Probe::did(ProbePoint::rearm, {.task = sequence, .time = due_});
      set_status(Status::pending);
      return true;
    }
    is_error_unheard_ = error_ != nullptr;
    set_status(error_ ? Status::failed : Status::done);
    Probe::did(ProbePoint::finish, {.task = sequence, .index = code(error_ ? Status::failed : Status::done)});
    release_getters();
    return false;
  }

  /// Marks the task cancelled. It stays in the heap, and a run in progress goes on, though it can be interrupted.
  bool cancel(bool interrupt) {
    const auto call = Probe::enter(Method::cancel);
    std::stop_source stop{std::nostopstate};
    std::unique_lock lock{mutex_};
    if (is_final(status())) {
      Probe::did(ProbePoint::cancel_too_late, {.task = sequence});
      return false;
    }
    was_cancelled_idle_ = runner_ == nullptr;
    set_status(Status::cancelled);
    Probe::did(ProbePoint::cancel, {.task = sequence, .holds = runner_ != nullptr});
    if (interrupt && runner_) {
      Probe::will(ProbePoint::interrupt_runner, {.task = sequence, .thread = runner_});
      stop = runner_->raise_interrupt();
    }
    release_getters();
    lock.unlock();
    // These run user code (stop callbacks, destructors) that may call the pool, so the lock is released first.
    stop.request_stop();
    if (was_cancelled_idle_) drop_work();
    return true;
  }

  /// Called by the handle when the task will run no more: cancels it if it has not ended, and frees its work.
  void retire() {
    if (!is_final(status())) cancel(false);
    if (!was_cancelled_idle_) drop_work();
  }

  /// Waits for the task to end. Returns Wake::signal if it has, or else the reason for giving up.
  Wake wait(Nanos timeout) {
    const auto call = Probe::enter(Method::wait);
    const std::lock_guard lock{mutex_};
    const Nanos deadline = deadline_after(Runtime::now(), timeout);
    while (!is_final(status())) {
      if (Runtime::current().take_interrupt()) return Wake::interrupt;
      const Nanos left = deadline - Runtime::now();
      if (left <= Nanos::zero()) return Wake::timeout;
      Probe::will(ProbePoint::wait_for_result, {.task = sequence, .time = left, .holds = timeout != forever});
      const Wake wake = ended_.wait(mutex_, left);
      Probe::did(ProbePoint::wait_ended, {.index = code(wake)});
    }
    is_error_unheard_ = false;
    return Wake::signal;
  }

  std::uint32_t heap_index = no_index;  // its slot in the queue's heap; guarded by the queue's lock
  const Ref<Owner> owner;
  const std::uint64_t sequence;

 protected:
  virtual void invoke() = 0;

  /// Frees what the work captured, which may include this task's own future.
  virtual void drop_work() = 0;

 private:
  /// Release order is enough: writers hold the lock, and a reader without it only needs to see the earlier writes.
  void set_status(Status status) { status_.store(status, std::memory_order_release); }

  std::exception_ptr invoke_and_catch() {
    try {
      invoke();
    } catch (...) {
      return std::current_exception();
    }
    return nullptr;
  }

  /// Saturates, since early runs through a handle can add periods without end. An uncapped period wraps, as in Java.
  Nanos one_period_later() const {
    return period_ > max_delay ? wrapping_sum(due_, period_) : deadline_after(due_, period_);
  }

  void release_getters() {
    const auto call = Probe::enter(Method::release_getters);
    while (const auto* getter = ended_.signal()) {
      Probe::did(ProbePoint::release_getter, {.task = sequence, .thread = getter});
    }
  }

  // Largest first, so that a task with no captures fits in 80 bytes.
  Runtime::Condition ended_;
  Runtime::Control* runner_ = nullptr;
  std::exception_ptr error_;
  const Nanos period_;
  Nanos due_;
  Runtime::Mutex mutex_;
  const Repeat repeat_;
  bool was_cancelled_idle_ = false;  // cancelled while not running: `cancel` frees the work, not `retire`
  bool is_error_unheard_ = false;
  Runtime::template Atomic<Status> status_{Status::pending};
};

}  // namespace heapbeat
