#include "words/caption.hpp"

namespace heapbeat::words {

std::string caption(const trace::Event& event, const Naming& naming, const FailureNotes& notes) {
  if (event.point <= Point::clear) return heap_caption(event, naming);
  if (event.point < Point::clock) return executor_caption(event, naming);
  return script_caption(event, naming, notes);
}

}  // namespace heapbeat::words
