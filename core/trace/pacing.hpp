#pragma once

#include "trace/event.hpp"
#include "trace/state.hpp"

namespace heapbeat::trace {

/// How a scenario is being played, which decides which events become steps for the viewer.
enum class RunKind : std::uint8_t { unwatched, simulated, live, heap_only };

/// Sets `is_step` and `closes`, given the state before the event.
void pace(Event& event, const State& state, RunKind kind);

}  // namespace heapbeat::trace
