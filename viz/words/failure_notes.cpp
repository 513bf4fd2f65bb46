#include "words/failure_notes.hpp"

#include "format/vocabulary.hpp"
#include "trace/enum_names.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::words {

std::string failure_text(const play::Failure& failure) {
  return text("word.failure", {{"field", name_of(failure.check->field)},
                               {"wanted", format::value_text(failure.check->wanted)},
                               {"actual", format::value_text(failure.actual)}});
}

std::uint32_t FailureNotes::add(const std::vector<play::Failure>& failures) {
  constexpr std::size_t most_kept = 100'000;
  std::string note;
  for (const play::Failure& failure : failures) note += (note.empty() ? "" : "; ") + failure_text(failure);
  const std::lock_guard lock{mutex_};
  notes_.push_back(std::move(note));
  if (notes_.size() > most_kept) {
    notes_.pop_front();
    ++dropped_;
  }
  return dropped_ + static_cast<std::uint32_t>(notes_.size()) - 1;
}

std::string FailureNotes::at(std::uint32_t number) const {
  const std::lock_guard lock{mutex_};
  return number < dropped_ ? "…" : notes_[number - dropped_];
}

}  // namespace heapbeat::words
