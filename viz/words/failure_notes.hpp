#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "format/vocabulary.hpp"
#include "play/play.hpp"
#include "words/catalogue.hpp"
#include "words/latest.hpp"

namespace heapbeat::words {

/// Describes a failed check, as in "heap: expected [A], actual [B]".
inline std::string failure_text(const play::Failure& failure) {
  return text("word.failure", {{"field", name_of(failure.check->field)},
                               {"wanted", format::value_text(failure.check->wanted)},
                               {"actual", format::value_text(failure.actual)}});
}

/// Texts of failed checks, too large for an event, which holds their number. One thread may add while another reads.
class FailureNotes {
 public:
  /// Stores one note for all of `failures`, and returns its number.
  std::uint32_t add(const std::vector<play::Failure>& failures) {
    std::string note;
    for (const play::Failure& failure : failures) note += (note.empty() ? "" : "; ") + failure_text(failure);
    return notes_.add(std::move(note));
  }

  /// The note with this number. Only the newest notes are kept; an older one reads as an ellipsis.
  std::string at(std::uint32_t number) const { return notes_.at(number).value_or("…"); }

 private:
  Latest<std::string> notes_{100'000};
};

}  // namespace heapbeat::words
