#pragma once

// The scenarios that more than one section plays.

#include <string>

#include <fmt/format.h>

namespace heapbeat::bench {

/// The tasks are queued before the first step that a viewer sees, and then fire in random order.
inline std::string pending_tasks(int tasks, int workers) {
  return fmt::format(R"(pool: {{workers: {}}}
script:
  - {{setup: true, repeat: {}, do: [{{schedule: job, delay: 1s..1h, takes: 1ms..200ms}}]}}
)",
                     workers, tasks);
}

/// So many tasks stay pending, since each returns to the heap.
inline std::string periodic_tasks(int tasks, int period_ms, int until_s) {
  return fmt::format(R"(pool: {{workers: 4}}
until: {2}s
script:
  - {{setup: true, repeat: {0}, do: [{{schedule: job, delay: 1ms..{1}ms, fixed_rate: {1}ms}}]}}
)",
                     tasks, period_ms, until_s);
}

}  // namespace heapbeat::bench
