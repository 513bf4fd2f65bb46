#pragma once

#include <stdexcept>
#include <utility>

#include "heapbeat/detail/ref.hpp"
#include "heapbeat/task.hpp"

namespace heapbeat {

template <class Runtime, class Probe>
class BasicScheduledExecutor;

/// The sole right to run a task. The queue holds the handle while the task waits, and whoever takes the task out
/// holds it next. Destroying a handle without running it cancels the task, so that no future waits for ever.
template <class Runtime, class Probe>
class BasicTaskHandle {
 public:
  BasicTaskHandle() = default;
  BasicTaskHandle(BasicTaskHandle&&) noexcept = default;
  BasicTaskHandle& operator=(BasicTaskHandle&& other) noexcept {
    BasicTaskHandle replaced;
    replaced.task_ = std::exchange(task_, std::move(other.task_));
    return *this;
  }
  [[gnu::always_inline]] ~BasicTaskHandle() {
    if (task_) abandon();
  }

  explicit operator bool() const { return static_cast<bool>(task_); }
  Task<Runtime, Probe>* operator->() const { return task_.get(); }
  Task<Runtime, Probe>* get() const { return task_.get(); }

  /// Runs the task on this thread, due or not, and empties the handle. A periodic task then returns to its pool.
  void run() {
    if (!task_) throw std::logic_error{"an empty handle has no task to run"};
    BasicTaskHandle self = std::move(*this);
    auto& thread = Runtime::current();
    const bool is_nested = std::exchange(thread.is_in_task, true);
    const bool runs_again = self->run();
    thread.is_in_task = is_nested;
    // Clear an interrupt meant for this task, unless it ran inside another task, which must see the interrupt too.
    if (!is_nested) thread.take_interrupt();
    if (runs_again) {
      const auto owner = self->owner;
      owner->requeue(std::move(self));
    }
  }

 private:
  friend class BasicScheduledExecutor<Runtime, Probe>;

  explicit BasicTaskHandle(Task<Runtime, Probe>& task) : task_{&task} {}

  // Kept out of line so that moving handles around the heap stays a few instructions.
  [[gnu::noinline]] void abandon() noexcept {
    task_->retire();
    task_ = {};
  }

  Ref<Task<Runtime, Probe>> task_;
};

}  // namespace heapbeat
