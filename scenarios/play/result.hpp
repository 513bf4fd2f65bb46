#pragma once

#include <cstdint>
#include <vector>

#include "trace/event.hpp"

namespace heapbeat::play {

/// The result of a scenario step: what the call returned or threw.
struct Result {
  enum class Kind : std::uint8_t {
    // Reports and checks spell these by name.
    ok,
    rejected,
    invalid,
    not_scheduled,
    done,
    failed,
    cancelled,
    timeout,
    interrupted,
    // These stand for values: null, a boolean, a number, or task labels.
    null,
    yes,
    no,
    count,
    task,
    tasks,
  };

  Kind kind = Kind::ok;
  std::uint32_t number = 0;  // the count, the task, or the index of the setting that was refused
  std::vector<trace::TaskId> tasks;

  static Result of(bool answer) { return {answer ? Kind::yes : Kind::no}; }

  /// Whether the call would have thrown in Java. If a task made the call, that ends the task's run.
  bool is_exception() const {
    return kind != Kind::not_scheduled && kind != Kind::done && kind > Kind::ok && kind < Kind::null;
  }
};

}  // namespace heapbeat::play
