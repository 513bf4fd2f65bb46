#pragma once

#include <exception>
#include <functional>

#include "heapbeat/detail/callable_task.hpp"

namespace heapbeat {

/// Optional callbacks that customise a pool. None is called under a lock that others wait for.
template <class Runtime>
struct BasicHooks {
  /// Starts a worker's thread, which must call `body`. Returning an empty thread adds no worker, so tasks may wait.
  std::function<typename Runtime::Thread(std::function<void()> body)> make_thread;

  Decorator decorate;  // wraps each task's work when it is scheduled

  // An exception from one of these three is reported on stderr, and the pool goes on.
  std::function<void(const TaskInfo&)> before_run;
  std::function<void(const TaskInfo&, std::exception_ptr error)> after_run;
  std::function<void()> on_terminated;
};

}  // namespace heapbeat
