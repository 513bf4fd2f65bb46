#pragma once

#include <concepts>
#include <cstdint>
#include <exception>
#include <type_traits>
#include <utility>

#include "heapbeat/callable_task.hpp"
#include "heapbeat/errors.hpp"
#include "heapbeat/ref.hpp"
#include "heapbeat/time.hpp"

namespace heapbeat {

/// How a wait for a future ended.
enum class Outcome : std::uint8_t { done, failed, cancelled, timeout, interrupted };

/// A view of a task. Copies watch the same task, from any thread; dropping them all leaves it scheduled.
template <class T, class Runtime, class Probe>
class BasicFuture {
 public:
  /// What cannot be copied is lent, for as long as a future of the task lives.
  using Result = std::conditional_t<std::copy_constructible<T>, T, std::add_lvalue_reference_t<T>>;

  BasicFuture() = default;

  /// False for a default-constructed future, on which nothing else may be called.
  bool valid() const { return static_cast<bool>(task_); }
  Status status() const { return task_->status(); }
  bool is_done() const { return is_final(status()); }
  bool is_cancelled() const { return status() == Status::cancelled; }
  TaskInfo info() const { return task_->info(); }

  /// Negative once the task is overdue.
  Nanos remaining_delay() const { return task_->remaining_delay(); }

  /// Returns false if the task had already ended.
  bool cancel(bool interrupt = false) const {
    const auto call = Probe::enter(Method::cancel_future);
    if (!task_->cancel(interrupt)) return false;
    task_->owner->on_cancel(*task_);
    return true;
  }

  Outcome wait(Duration timeout = forever) const {
    switch (task_->wait(timeout.nanos)) {
      case Wake::timeout: return Outcome::timeout;
      case Wake::interrupt: return Outcome::interrupted;
      default: break;
    }
    const Status ending = status();
    return ending == Status::done ? Outcome::done : ending == Status::failed ? Outcome::failed : Outcome::cancelled;
  }

  /// Returns the task's result, or throws: the task's own exception, or one of errors.hpp.
  Result get(Duration timeout = forever) const {
    switch (wait(timeout)) {
      case Outcome::failed: std::rethrow_exception(task_->error());
      case Outcome::cancelled: throw CancelledError{};
      case Outcome::timeout: throw TimeoutError{};
      case Outcome::interrupted: throw InterruptedError{};
      case Outcome::done: break;
    }
    if constexpr (!std::is_void_v<T>) return *task_->result;
  }

 private:
  template <class, class>
  friend class BasicScheduledExecutor;

  explicit BasicFuture(ResultTask<T, Runtime, Probe>* new_task) : task_{decltype(task_)::adopt(new_task)} {}

  Ref<ResultTask<T, Runtime, Probe>> task_;
};

}  // namespace heapbeat
