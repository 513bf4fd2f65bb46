#pragma once

// What to do with a task that a pool refuses. A policy gets the task's handle; unless it moves the handle away or
// runs it, the task is cancelled.
//
// The queue is never full, so a pool refuses tasks only once it is shut down. As in Java, `discard_oldest` and
// `caller_runs` then behave like `discard`.

#include <utility>

#include "heapbeat/errors.hpp"

namespace heapbeat::rejection {

inline constexpr auto abort = [](auto&& /*task*/, auto& /*pool*/) -> void { throw RejectedError{}; };

inline constexpr auto discard = [](auto&& /*task*/, auto& /*pool*/) {};

inline constexpr auto discard_oldest = [](auto&& task, auto& pool) {
  if (pool.is_shutdown()) return;
  pool.poll();
  pool.execute([retry = std::forward<decltype(task)>(task)]() mutable { retry.run(); });
};

inline constexpr auto caller_runs = [](auto&& task, auto& pool) {
  if (!pool.is_shutdown()) task.run();
};

}  // namespace heapbeat::rejection
