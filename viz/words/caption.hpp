#pragma once

#include <string>

#include "trace/event.hpp"
#include "words/failure_notes.hpp"
#include "words/naming.hpp"

namespace heapbeat::words {

std::string heap_caption(const trace::Event& event, const Naming& naming);
std::string executor_caption(const trace::Event& event, const Naming& naming);
std::string script_caption(const trace::Event& event, const Naming& naming, const FailureNotes& notes);

/// The sentence that explains a step: what happened and why. `naming.state` must already have the event applied.
inline std::string caption(const trace::Event& event, const Naming& naming, const FailureNotes& notes) {
  if (trace::is_from_heap(event.point)) return heap_caption(event, naming);
  return trace::is_from_executor(event.point) ? executor_caption(event, naming) : script_caption(event, naming, notes);
}

}  // namespace heapbeat::words
