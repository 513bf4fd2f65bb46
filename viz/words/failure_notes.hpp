#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "play/play.hpp"
#include "words/latest.hpp"

namespace heapbeat::words {

/// "heap: expected [A], actual [B]"
std::string failure_text(const play::Failure& failure);

/// What failed checks found, which does not fit in an event. One thread may add while another reads.
class FailureNotes {
 public:
  /// Returns the note's number.
  std::uint32_t add(const std::vector<play::Failure>& failures);

  /// Only the newest are kept; an older one reads as an ellipsis.
  std::string at(std::uint32_t number) const { return notes_.at(number).value_or("…"); }

 private:
  Latest<std::string> notes_{100'000};
};

}  // namespace heapbeat::words
