#include "words/failure_notes.hpp"

#include "format/vocabulary.hpp"
#include "support/enum_names.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::words {

std::string failure_text(const play::Failure& failure) {
  return text("word.failure", {{"field", name_of(failure.check->field)},
                               {"wanted", format::value_text(failure.check->wanted)},
                               {"actual", format::value_text(failure.actual)}});
}

std::uint32_t FailureNotes::add(const std::vector<play::Failure>& failures) {
  std::string note;
  for (const play::Failure& failure : failures) note += (note.empty() ? "" : "; ") + failure_text(failure);
  return notes_.add(std::move(note));
}

}  // namespace heapbeat::words
