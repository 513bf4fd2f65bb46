#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "heapbeat/detail/probe.hpp"
#include "heapbeat/detail/ref.hpp"
#include "heapbeat/detail/runtime.hpp"
#include "heapbeat/task_handle.hpp"
#include "heapbeat/task_heap.hpp"
#include "heapbeat/time.hpp"

namespace heapbeat {

/// A heap behind a lock, from which a task can be taken only once it is due. The head is the task due soonest.
///
/// If every waiting thread set a timer for the head, all would wake and all but one would find it gone. So only one
/// thread, the leader, sets a timer, and the followers sleep until they are signalled. So that someone always wakes in
/// time, a new head clears the leader and signals a waiter, and a thread that stops waiting signals if none leads.
///
/// Removed tasks are returned as handles, because destroying one runs user code, which must not run under the lock.
template <class Runtime, class Probe>
class DelayQueue {
 public:
  using Handle = BasicTaskHandle<Runtime, Probe>;
  using Queued = Task<Runtime, Probe>;

  /// The result of a wait. With no task, the wait was either interrupted or timed out.
  struct Taken {
    Handle task;
    bool interrupted = false;
  };

  void offer(Handle task) {
    const auto call = Probe::enter(Method::offer);
    const Lock lock{mutex_};
    const Nanos due = task->due();
    if (!heap_.push({due, std::move(task)})) {
      Probe::did(ProbePoint::head_unchanged);
      return;
    }
    // The new task is now the head, so the leader's timer, set for the old head, would fire too late.
    if (Probe::keeps(Rule::depose_leader)) {
      Probe::will(ProbePoint::new_head, {.task = heap_.head().task->sequence, .thread = leader_});
      leader_ = nullptr;
    }
    if (Probe::keeps(Rule::signal_on_new_head)) {
      const auto* woken = available_.signal();
      Probe::did(ProbePoint::signal_new_head, {.thread = woken});
    }
  }

  /// Waits until the head is due and removes it. Returns no task if this thread is interrupted first.
  Taken take() {
    const auto call = Probe::enter(Method::take);
    if (Runtime::current().take_interrupt()) return {.interrupted = true};
    const Lock lock{mutex_};
    Taken taken;
    while (!taken.task && !taken.interrupted) {
      const Nanos delay = head_delay();
      if (heap_.empty()) {
        Probe::will(ProbePoint::wait_for_task);
        taken.interrupted = sleep_on_queue(forever);
      } else if (delay <= Nanos::zero()) {
        Probe::did(ProbePoint::head_is_due, {.task = heap_.head().task->sequence, .time = delay});
        taken.task = heap_.remove_at(0);
      } else if (leader_ != nullptr && Probe::keeps(Rule::single_leader)) {
        Probe::will(ProbePoint::wait_as_follower);
        taken.interrupted = sleep_on_queue(forever);
      } else {
        taken.interrupted = lead(delay);
      }
    }
    hand_over();
    return taken;
  }

  /// As take, but gives up after the timeout.
  Taken poll_for(Nanos timeout) {
    const auto call = Probe::enter(Method::poll_for);
    if (Runtime::current().take_interrupt()) return {.interrupted = true};
    const Lock lock{mutex_};
    const Nanos deadline = deadline_after(Runtime::now(), timeout);
    Taken taken;
    while (!taken.task && !taken.interrupted) {
      const Nanos delay = head_delay();
      const Nanos left = deadline - Runtime::now();
      if (delay <= Nanos::zero()) {
        Probe::did(ProbePoint::head_is_due, {.task = heap_.head().task->sequence, .time = delay});
        taken.task = heap_.remove_at(0);
      } else if (left <= Nanos::zero()) {
        Probe::did(ProbePoint::give_up, {.time = timeout});
        break;
      } else if (heap_.empty() || left < delay || (leader_ != nullptr && Probe::keeps(Rule::single_leader))) {
        Probe::will(ProbePoint::wait_for_timeout, {.time = left, .holds = true});
        taken.interrupted = sleep_on_queue(left);
      } else {
        taken.interrupted = lead(delay);
      }
    }
    hand_over();
    return taken;
  }

  /// The head if it is due, or else an empty handle.
  Handle poll() {
    const auto call = Probe::enter(Method::poll);
    const Lock lock{mutex_};
    const Nanos delay = head_delay();
    if (delay > Nanos::zero()) {
      Probe::did(ProbePoint::nothing_due);
      return {};
    }
    Probe::will(ProbePoint::head_is_due, {.task = heap_.head().task->sequence, .time = delay});
    return heap_.remove_at(0);
  }

  /// Needs no signal: if this was the head, the leader just wakes early, sees the new head and sets a new timer.
  Handle remove(const Queued& task) {
    const auto call = Probe::enter(Method::remove);
    const Lock lock{mutex_};
    if (task.heap_index == no_index) {
      Probe::did(ProbePoint::not_queued, {.task = task.sequence});
      return {};
    }
    return heap_.remove_at(task.heap_index);
  }

  /// Removes the head even if it is not due. Returns an empty handle if the queue is empty.
  Handle remove_head() {
    const auto call = Probe::enter(Method::remove_head);
    const Lock lock{mutex_};
    if (heap_.empty()) return {};
    return heap_.remove_at(0);
  }

  /// Removes the tasks that are due, and returns them soonest first.
  std::vector<Handle> drain() {
    const auto call = Probe::enter(Method::drain);
    std::vector<Handle> drained;
    const Lock lock{mutex_};
    while (head_delay() <= Nanos::zero()) drained.push_back(heap_.remove_at(0));
    return drained;
  }

  std::vector<Handle> clear() {
    const auto call = Probe::enter(Method::clear);
    const Lock lock{mutex_};
    return heap_.remove_all();
  }

  /// The head, due or not, or null. It stays queued.
  Ref<Queued> peek() const {
    const Lock lock{mutex_};
    return Ref<Queued>{heap_.empty() ? nullptr : heap_.head().task.get()};
  }

  /// The queued tasks, in the order of the heap's array. They stay queued.
  std::vector<Ref<Queued>> snapshot() const {
    std::vector<Ref<Queued>> tasks;
    const Lock lock{mutex_};
    tasks.reserve(heap_.size());
    for (const auto& entry : heap_.entries()) tasks.emplace_back(entry.task.get());
    return tasks;
  }

  /// How long the head is overdue; 0 if it is not, or there is none.
  Nanos lateness() const {
    const Lock lock{mutex_};
    return -std::min(head_delay(), Nanos::zero());
  }

  bool contains(const Queued& task) const {
    const Lock lock{mutex_};
    return task.heap_index != no_index;
  }

  std::size_t size() const {
    const Lock lock{mutex_};
    return heap_.size();
  }

  bool empty() const { return size() == 0; }

  /// The queue's own fields, read without the lock, so only safe for checking a paused simulation.
  struct Inside {
    const TaskHeap<Handle, Probe>& heap;
    const Runtime::Control* leader;
    const Runtime::Condition& available;
  };
  Inside inside() const { return {heap_, leader_, available_}; }

 private:
  class Lock {
   public:
    explicit Lock(Runtime::Mutex& mutex) : mutex_{mutex} {
      mutex_.lock();
      Probe::did(ProbePoint::lock);
    }
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock() {
      Probe::will(ProbePoint::unlock);
      mutex_.unlock();
    }

   private:
    Runtime::Mutex& mutex_;
  };

  Nanos head_delay() const { return heap_.empty() ? forever : Runtime::time_until(heap_.head().due); }

  /// Becomes the leader and sleeps until the head is due. Returns whether an interrupt ended the sleep.
  bool lead(Nanos delay) {
    const auto call = Probe::enter(Method::lead);
    auto* const self = &Runtime::current();
    leader_ = self;
    Probe::will(ProbePoint::wait_as_leader, {.task = heap_.head().task->sequence, .time = delay, .holds = true});
    const bool interrupted = sleep_on_queue(delay);
    // A new head may have cleared the leader meanwhile, and another thread may lead now.
    if (leader_ == self) {
      leader_ = nullptr;
      Probe::did(ProbePoint::step_down);
    }
    return interrupted;
  }

  /// Lets go of the lock while it sleeps. Returns whether an interrupt ended the sleep.
  bool sleep_on_queue(Nanos timeout) {
    const auto call = Probe::enter(Method::sleep_on_queue);
    const Wake wake = available_.wait(mutex_, timeout);
    Probe::did(ProbePoint::wait_ended, {.index = code(wake)});
    return wake == Wake::interrupt && Runtime::current().take_interrupt();
  }

  /// If tasks remain and there is no leader, wakes a waiter to take over. Otherwise the head could be missed.
  void hand_over() {
    const auto call = Probe::enter(Method::hand_over);
    if (leader_ == nullptr && !heap_.empty() && Probe::keeps(Rule::signal_after_take)) {
      const auto* woken = available_.signal();
      Probe::did(ProbePoint::signal_successor, {.thread = woken});
    }
  }

  mutable Runtime::Mutex mutex_;
  Runtime::Condition available_;
  Runtime::Control* leader_ = nullptr;
  TaskHeap<Handle, Probe> heap_;
};

}  // namespace heapbeat
