#pragma once

#include <cstdint>
#include <exception>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include "heapbeat/detail/callable_task.hpp"
#include "heapbeat/detail/copyable.hpp"
#include "heapbeat/detail/ref.hpp"
#include "heapbeat/errors.hpp"
#include "heapbeat/time.hpp"

namespace heapbeat {

/// How a wait for a future ended.
enum class Outcome : std::uint8_t { done, failed, cancelled, timeout, interrupted };

/// Waits for or cancels a task. Copies refer to the same task, from any thread; destroying them does not cancel it.
template <class T, class Runtime, class Probe>
class BasicFuture {
 public:
  /// What `get` returns: a copy, or for a move-only T a reference that is valid while any future of the task lives.
  using Result = std::conditional_t<is_copyable<T>, T, std::add_lvalue_reference_t<T>>;

  BasicFuture() = default;

  /// False for a default-constructed future, whose other methods throw std::logic_error.
  bool valid() const { return static_cast<bool>(task_); }
  Status status() const { return task().status(); }
  bool is_done() const { return is_final(status()); }
  bool is_cancelled() const { return status() == Status::cancelled; }
  TaskInfo info() const { return task().info(); }

  /// Negative once the task is overdue.
  Nanos remaining_delay() const { return task().remaining_delay(); }

  /// Returns false if the task had already ended.
  bool cancel(bool interrupt = false) const {
    const auto call = Probe::enter(Method::cancel_future);
    const Ref alive{&task()};  // cancelling frees the task's captures, which may include this future
    if (!alive->cancel(interrupt)) return false;
    alive->owner->on_cancel(*alive);
    return true;
  }

  Outcome wait(Duration timeout = forever) const {
    switch (task().wait(timeout.nanos)) {
      case Wake::timeout: return Outcome::timeout;
      case Wake::interrupt: return Outcome::interrupted;
      default: break;
    }
    const Status ending = status();
    return ending == Status::done ? Outcome::done : ending == Status::failed ? Outcome::failed : Outcome::cancelled;
  }

  /// Returns the task's result, or throws: the task's own exception, or one of errors.hpp.
  Result get(Duration timeout = forever) const& {
    await_result(timeout);
    if constexpr (!std::is_void_v<T>) {
      if (task_->is_result_taken.load()) refuse_taken_result();
      return *task_->result;
    }
  }

  /// On a temporary future a reference could dangle, so a move-only result is moved out. A second `get` then throws.
  T get(Duration timeout = forever) const&&
    requires std::is_reference_v<Result>
  {
    await_result(timeout);
    if (bool was_taken = false; !task_->is_result_taken.compare_exchange_strong(was_taken, true)) refuse_taken_result();
    return std::move(*task_->result);
  }

 private:
  template <class, class>
  friend class BasicScheduledExecutor;

  explicit BasicFuture(Ref<ResultTask<T, Runtime, Probe>> task) : task_{std::move(task)} {}

  ResultTask<T, Runtime, Probe>& task() const {
    if (!task_) throw std::logic_error{"this future has no task"};
    return *task_;
  }

  void await_result(Duration timeout) const {
    switch (wait(timeout)) {
      case Outcome::failed: std::rethrow_exception(task_->retrieve_error());
      case Outcome::cancelled: throw CancelledError{};
      case Outcome::timeout: throw TimeoutError{};
      case Outcome::interrupted: throw InterruptedError{};
      case Outcome::done: break;
    }
  }

  [[noreturn]] static void refuse_taken_result() { throw std::logic_error{"the result has been moved out"}; }

  Ref<ResultTask<T, Runtime, Probe>> task_;
};

}  // namespace heapbeat
