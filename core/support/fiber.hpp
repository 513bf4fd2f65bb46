#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include <boost/context/fiber.hpp>

namespace heapbeat {

/// A stack that runs one job after another, and can be left and resumed in the middle of one.
/// A fresh stack costs hundreds of times more than a used one, so each OS thread keeps those that are free.
class Fiber {
 public:
  static std::unique_ptr<Fiber> acquire(std::function<void()> job);

  /// Takes back a fiber whose job has returned.
  static void release(std::unique_ptr<Fiber> fiber);

  Fiber();
  Fiber(const Fiber&) = delete;
  Fiber& operator=(const Fiber&) = delete;
  ~Fiber();

  /// From outside: runs the job until it suspends or returns.
  void resume();

  /// From inside.
  void suspend();

  bool has_job() const { return static_cast<bool>(job_); }

 private:
  struct StackSpan {
    const void* bottom = nullptr;
    std::size_t size = 0;
  };

  boost::context::fiber run_jobs(boost::context::fiber&& outside);

  std::function<void()> job_;
  boost::context::fiber inside_;
  boost::context::fiber outside_;
  StackSpan own_stack_;
  StackSpan outside_stack_;
};

}  // namespace heapbeat
