#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <utility>

namespace heapbeat {

/// A coroutine with its own stack: it runs one function after another, and can be suspended in the middle of one.
/// A new stack costs hundreds of times more than a reused one, so each OS thread keeps a pool of free fibers.
class Fiber {
 public:
  static std::unique_ptr<Fiber> acquire(std::function<void()> work);

  /// Takes back a fiber whose work has returned.
  static void release(std::unique_ptr<Fiber> fiber);

  explicit Fiber(std::size_t stack_bytes);
  Fiber(const Fiber&) = delete;
  Fiber& operator=(const Fiber&) = delete;
  ~Fiber();

  void assign(std::function<void()> work) { work_ = std::move(work); }

  /// Runs the fiber's work until it suspends or returns. Call it from outside the fiber.
  void resume();

  /// Returns control to the caller of `resume`. Call it from the fiber's work.
  void suspend();

  bool has_work() const { return static_cast<bool>(work_); }

 private:
  /// How stacks are switched depends on the platform; see fiber_stack.cpp.
  struct Stack;

  /// Runs on the fiber's stack, and returns when it is resumed with no work.
  void serve();

  std::function<void()> work_;
  std::unique_ptr<Stack> stack_;
};

}  // namespace heapbeat
