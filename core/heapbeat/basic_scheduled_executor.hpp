#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <vector>

#include "heapbeat/detail/callable_task.hpp"
#include "heapbeat/errors.hpp"
#include "heapbeat/future.hpp"
#include "heapbeat/hooks.hpp"
#include "heapbeat/rejection.hpp"
#include "heapbeat/scheduler.hpp"

namespace heapbeat {

/// Runs tasks after a delay, or periodically, on a pool of threads. Any thread may call any method.
///
/// This is the public API, and its destructor stops the pool. Scheduler does the work, and explains Runtime and Probe.
template <class Runtime, class Probe>
class BasicScheduledExecutor {
 public:
  template <class T>
  using Future = BasicFuture<T, Runtime, Probe>;
  using TaskHandle = BasicTaskHandle<Runtime, Probe>;
  using Hooks = BasicHooks<Runtime>;
  using RejectionPolicy = std::function<void(TaskHandle&&, BasicScheduledExecutor&)>;

  explicit BasicScheduledExecutor(int core_size, Hooks hooks = {})
      : scheduler_{Ref<Scheduler<Runtime, Probe>>::make(core_size, std::move(hooks))} {}
  BasicScheduledExecutor(const BasicScheduledExecutor&) = delete;
  BasicScheduledExecutor& operator=(const BasicScheduledExecutor&) = delete;

  /// Runs the one-off tasks that are due, cancels the other queued ones, asks every run to stop, and joins the workers.
  ~BasicScheduledExecutor() { scheduler_->close(); }

  // Scheduling. `work` is a callable that takes no argument, or a std::stop_token through which it sees interrupts.

  template <class Work>
  void execute(Work work) {
    submit(std::move(work));
  }

  template <class Work>
  Future<ResultOf<Work>> submit(Work work) {
    return schedule(Nanos::zero(), std::move(work));
  }

  template <class Work>
  Future<ResultOf<Work>> schedule(Duration delay, Work work) {
    return schedule<ResultOf<Work>>(delay.nanos, Repeat::once, Nanos::zero(), std::move(work));
  }

  /// Each run is due one period after the previous run was due, so late runs catch up.
  template <class Work>
  Future<void> schedule_at_fixed_rate(Duration delay, Duration period, Work work) {
    return schedule<void>(delay.nanos, Repeat::fixed_rate, checked_period(period), std::move(work));
  }

  /// Each run is due one period after the previous run ended.
  template <class Work>
  Future<void> schedule_with_fixed_delay(Duration delay, Duration period, Work work) {
    return schedule<void>(delay.nanos, Repeat::fixed_delay, checked_period(period), std::move(work));
  }

  // Direct access to the queue. A task leaves it as a TaskHandle; destroying the handle unrun cancels the task.

  /// Describes the task that is due soonest, even if it is not due yet, and leaves it queued.
  std::optional<TaskInfo> peek() const {
    const auto head = scheduler_->queue.peek();
    return head ? std::optional{head->info()} : std::nullopt;
  }

  TaskHandle poll() { return hand_out(scheduler_->queue.poll()); }
  TaskHandle poll(Duration timeout) { return hand_out(unless_interrupted(scheduler_->queue.poll_for(timeout.nanos))); }
  TaskHandle take() { return hand_out(unless_interrupted(scheduler_->queue.take())); }
  TaskHandle remove_head() { return hand_out(scheduler_->queue.remove_head()); }
  std::vector<TaskHandle> drain() { return hand_out(scheduler_->queue.drain()); }
  std::vector<TaskHandle> clear() { return hand_out(scheduler_->queue.clear()); }
  void purge() { scheduler_->purge(); }

  template <class T>
  TaskHandle remove(const Future<T>& future) {
    return owns(future) ? scheduler_->remove(*future.task_) : TaskHandle{};
  }

  template <class T>
  bool contains(const Future<T>& future) const {
    return owns(future) && scheduler_->queue.contains(*future.task_);
  }

  // Workers and policies. A value that makes no sense throws std::invalid_argument.

  /// Starts the missing core workers without waiting for tasks, and returns how many it started.
  int prestart() {
    int started = 0;
    while (scheduler_->add_worker(core_size())) ++started;
    return started;
  }

  void set_core_size(int workers) { scheduler_->set_core_size(workers); }
  void set_max_size(int workers) { scheduler_->set_max_size(workers); }
  void set_keep_alive(Duration span) { scheduler_->set_keep_alive(span.nanos); }
  void set_idle_timeout(bool on) { scheduler_->set_idle_timeout(on); }
  void set_remove_on_cancel(bool on) { scheduler_->remove_on_cancel.store(on); }
  void set_run_delayed_after_shutdown(bool on) {
    scheduler_->set_after_shutdown(scheduler_->run_delayed_after_shutdown, on);
  }
  void set_run_periodic_after_shutdown(bool on) {
    scheduler_->set_after_shutdown(scheduler_->run_periodic_after_shutdown, on);
  }
  void set_rejection_policy(RejectionPolicy policy) {
    if (!policy) throw std::invalid_argument{"the rejection policy must not be empty"};
    auto shared = std::make_shared<RejectionPolicy>(std::move(policy));
    const std::lock_guard lock{policy_mutex_};
    rejection_policy_.swap(shared);
  }

  int core_size() const { return scheduler_->core_size(); }
  int max_size() const { return scheduler_->max_size(); }
  Nanos keep_alive() const { return scheduler_->keep_alive(); }
  bool idle_timeout() const { return scheduler_->idle_timeout(); }
  bool remove_on_cancel() const { return scheduler_->remove_on_cancel.load(); }
  bool run_delayed_after_shutdown() const { return scheduler_->run_delayed_after_shutdown.load(); }
  bool run_periodic_after_shutdown() const { return scheduler_->run_periodic_after_shutdown.load(); }

  // Counters. Other threads keep changing them, so a value may be out of date by the time it is returned.

  int pool_size() const { return scheduler_->size(); }
  int largest_pool_size() const { return scheduler_->largest_size(); }
  std::size_t queue_size() const { return scheduler_->queue.size(); }
  std::uint64_t active_count() const { return scheduler_->worker_set.run_counts().active; }
  std::uint64_t completed_count() const { return scheduler_->worker_set.run_counts().ended; }

  /// Completed, running and queued tasks together. Approximate, because tasks move on while they are counted.
  std::uint64_t task_count() const {
    const RunCounts runs = scheduler_->worker_set.run_counts();
    return runs.ended + runs.active + queue_size();
  }

  // Shutting down.

  void shutdown() { scheduler_->shutdown(); }
  std::vector<TaskHandle> shutdown_now() { return scheduler_->shutdown_now(); }
  RunState state() const { return scheduler_->state(); }
  bool is_shutdown() const { return state() != RunState::running; }
  bool is_terminated() const { return state() == RunState::terminated; }

  /// Returns false if the timeout came first.
  bool await_termination(Duration timeout) {
    const Wake wake = scheduler_->lifecycle.await_termination(timeout.nanos);
    if (wake == Wake::interrupt) throw InterruptedError{};
    return wake == Wake::signal;
  }

  /// The queue's internals, read without its lock. Only for checking a paused simulation.
  auto inside_queue() const { return scheduler_->queue.inside(); }

 private:
  template <class T, class Work>
  Future<T> schedule(Nanos delay, Repeat repeat, Nanos period, Work work) {
    const auto call = Probe::enter(Method::schedule);
    require_callable(work);
    const TaskInfo info{scheduler_->next_sequence(), repeat, period};
    const Nanos due = scheduler_->due_after(delay);
    Probe::did(ProbePoint::create, {.task = info.sequence, .index = code(repeat), .time = due});
    Future<T> future{new_task<T>(info, due, work)};
    TaskHandle handle{*future.task_};
    if (is_shutdown()) {
      Probe::will(ProbePoint::reject, {.task = info.sequence});
      reject(std::move(handle));
    } else {
      Probe::will(ProbePoint::see_running, {.task = info.sequence});
      enqueue(std::move(handle));
    }
    return future;
  }

  /// If no worker can start, unqueues the task and rethrows, unless another thread has already taken the task to run.
  void enqueue(TaskHandle handle) {
    const auto& task = *handle.get();
    try {
      scheduler_->enqueue(std::move(handle));
    } catch (...) {
      if (scheduler_->remove(task) || task.status() == Status::cancelled) throw;
    }
  }

  /// Taking tasks out may empty a shut-down pool, which must then terminate. Java's pool would hang here.
  template <class Tasks>
  Tasks hand_out(Tasks tasks) {
    if constexpr (!Probe::follows_jdk) scheduler_->try_terminate();
    return tasks;
  }

  template <class T, class Work>
  auto new_task(const TaskInfo& info, Nanos due, Work& work) {
    using NewTask = Ref<ResultTask<T, Runtime, Probe>>;
    if (const Decorator& decorate = scheduler_->hooks.decorate)
      return NewTask::template make<DecoratedTask<T, Work, Runtime, Probe>>(scheduler_, info, due, std::move(work),
                                                                            decorate);
    return NewTask::template make<CallableTask<T, Work, Runtime, Probe>>(scheduler_, info, due, std::move(work));
  }

  void reject(TaskHandle task) {
    std::unique_lock lock{policy_mutex_};
    const auto policy = rejection_policy_;
    lock.unlock();
    (*policy)(std::move(task), *this);
  }

  template <class T>
  bool owns(const Future<T>& future) const {
    return future.valid() && future.task_->owner.get() == scheduler_.get();
  }

  /// Caps the period so that comparing due times cannot overflow. When mimicking Java, which has no cap, skips it.
  static Nanos checked_period(Duration period) {
    if (period.nanos <= Nanos::zero()) throw std::invalid_argument{"the period must be above 0"};
    return Probe::follows_jdk ? period.nanos : std::min(period.nanos, max_delay);
  }

  /// Only a pointer to a function, or a wrapper such as std::function, can be null.
  template <class Work>
  static void require_callable(const Work& work) {
    if constexpr (std::is_assignable_v<Work&, std::nullptr_t> && std::is_constructible_v<bool, Work>) {
      if (!work) throw std::invalid_argument{"the work must not be null"};
    }
  }

  static TaskHandle unless_interrupted(DelayQueue<Runtime, Probe>::Taken taken) {
    if (taken.interrupted) throw InterruptedError{};
    return std::move(taken.task);
  }

  Ref<Scheduler<Runtime, Probe>> scheduler_;
  Runtime::Mutex policy_mutex_;
  std::shared_ptr<RejectionPolicy> rejection_policy_ = std::make_shared<RejectionPolicy>(rejection::abort);
};

}  // namespace heapbeat
