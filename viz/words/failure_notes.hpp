#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "play/play.hpp"
#include "words/latest.hpp"

namespace heapbeat::words {

/// Describes a failed check, as in "heap: expected [A], actual [B]".
std::string failure_text(const play::Failure& failure);

/// Texts of failed checks, too large for an event, which holds their number. One thread may add while another reads.
class FailureNotes {
 public:
  /// Stores one note for all of `failures`, and returns its number.
  std::uint32_t add(const std::vector<play::Failure>& failures);

  /// The note with this number. Only the newest notes are kept; an older one reads as an ellipsis.
  std::string at(std::uint32_t number) const { return notes_.at(number).value_or("…"); }

 private:
  Latest<std::string> notes_{100'000};
};

}  // namespace heapbeat::words
