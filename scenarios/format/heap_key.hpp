#pragma once

#include <chrono>
#include <cstdint>

#include "format/scenario.hpp"
#include "sim/simulation.hpp"

namespace heapbeat::format {

/// A number that a heap scenario (one that shows only the heap) inserts. The executor plays those too, so each key is
/// encoded as a task's name and due time. That time lies beyond the simulation's horizon, so the task never runs.
struct HeapKey {
  static constexpr std::int64_t offset = 1'000'000;  // makes every allowed key positive

  static HeapKey named(NameId name) { return {name - offset}; }
  static HeapKey due_at(Nanos due) { return {(due - sim::horizon) / std::chrono::seconds{1} - offset}; }

  NameId name() const { return static_cast<NameId>(value + offset); }
  Nanos due() const { return sim::horizon + std::chrono::seconds{name()}; }

  std::int64_t value = 0;
};

}  // namespace heapbeat::format
