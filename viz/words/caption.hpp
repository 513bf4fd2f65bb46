#pragma once

#include <string>

#include "trace/event.hpp"
#include "words/failure_notes.hpp"
#include "words/naming.hpp"

namespace heapbeat::words {

/// One sentence on a step: what happened and why. `naming.state` has the event applied.
std::string caption(const trace::Event& event, const Naming& naming, const FailureNotes& notes);

// The parts of it, by who reported the event.
std::string heap_caption(const trace::Event& event, const Naming& naming);
std::string executor_caption(const trace::Event& event, const Naming& naming);
std::string script_caption(const trace::Event& event, const Naming& naming, const FailureNotes& notes);

}  // namespace heapbeat::words
