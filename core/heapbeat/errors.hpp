#pragma once

#include <stdexcept>

namespace heapbeat {

struct RejectedError : std::runtime_error {
  RejectedError() : std::runtime_error{"the pool is shut down and takes no new task"} {}
};

struct CancelledError : std::runtime_error {
  CancelledError() : std::runtime_error{"the task was cancelled"} {}
};

struct TimeoutError : std::runtime_error {
  TimeoutError() : std::runtime_error{"the task did not end in time"} {}
};

struct InterruptedError : std::runtime_error {
  InterruptedError() : std::runtime_error{"the waiting thread was interrupted"} {}
};

}  // namespace heapbeat
