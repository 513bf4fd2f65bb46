#pragma once

#include "trace/event.hpp"
#include "trace/state.hpp"

namespace heapbeat::trace {

/// What kind of run it is, which decides what is worth a step.
enum class RunKind : std::uint8_t { unwatched, simulated, live, heap_only };

/// Sets `is_step` and `closes`, given the state before the event.
void pace(Event& event, const State& state, RunKind kind);

}  // namespace heapbeat::trace
