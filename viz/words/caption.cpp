#include "words/caption.hpp"

namespace heapbeat::words {

std::string caption(const trace::Event& event, const Naming& naming, const FailureNotes& notes) {
  if (trace::is_from_heap(event.point)) return heap_caption(event, naming);
  if (trace::is_from_executor(event.point)) return executor_caption(event, naming);
  return script_caption(event, naming, notes);
}

}  // namespace heapbeat::words
