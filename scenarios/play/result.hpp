#pragma once

#include <cstdint>
#include <vector>

#include "format/scenario.hpp"
#include "trace/state.hpp"

namespace heapbeat::play {

/// What a step gave.
struct Result {
  enum class Kind : std::uint8_t {
    // These are written as their names.
    ok,
    rejected,
    invalid,
    not_scheduled,
    done,
    failed,
    cancelled,
    timeout,
    interrupted,
    // These are not.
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

  /// Whether Java would have thrown, which ends a task that takes the step.
  bool is_exception() const {
    return kind != Kind::not_scheduled && kind != Kind::done && kind > Kind::ok && kind < Kind::null;
  }
};

format::Value to_value(const Result& result, const format::Scenario& scenario, const trace::State& state);

}  // namespace heapbeat::play
