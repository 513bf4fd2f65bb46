#pragma once

#include <exception>
#include <functional>

#include "heapbeat/detail/callable_task.hpp"

namespace heapbeat {

/// A pool's points of extension; each may be left empty. None is called under a lock that others wait for.
template <class Runtime>
struct BasicHooks {
  /// Starts a thread that calls `body`. An empty thread declines, and tasks then wait in the queue.
  std::function<typename Runtime::Thread(std::function<void()> body)> make_thread;

  Decorator decorate;

  // An exception from one of these three is reported on stderr, and the pool goes on.
  std::function<void(const TaskInfo&)> before_run;
  std::function<void(const TaskInfo&, std::exception_ptr error)> after_run;
  std::function<void()> on_terminated;
};

}  // namespace heapbeat
