#pragma once

#include <string>

#include "trace/event.hpp"
#include "words/failure_notes.hpp"
#include "words/naming.hpp"

namespace heapbeat::words {

/// The sentence that explains a step: what happened and why. `naming.state` must already have the event applied.
std::string caption(const trace::Event& event, const Naming& naming, const FailureNotes& notes);

// caption() calls one of these, depending on whether the event came from the heap, the executor or anywhere else.
std::string heap_caption(const trace::Event& event, const Naming& naming);
std::string executor_caption(const trace::Event& event, const Naming& naming);
std::string script_caption(const trace::Event& event, const Naming& naming, const FailureNotes& notes);

}  // namespace heapbeat::words
