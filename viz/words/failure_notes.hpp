#pragma once

#include <cstdint>
#include <deque>
#include <mutex>
#include <string>
#include <vector>

#include "play/play.hpp"

namespace heapbeat::words {

/// "heap: expected [A], actual [B]"
std::string failure_text(const play::Failure& failure);

/// What failed checks found, which does not fit in an event. One thread may add while another reads.
class FailureNotes {
 public:
  /// Returns the note's number.
  std::uint32_t add(const std::vector<play::Failure>& failures);

  /// Only the newest are kept; an older one reads as an ellipsis.
  std::string at(std::uint32_t number) const;

 private:
  mutable std::mutex mutex_;
  std::deque<std::string> notes_;
  std::uint32_t dropped_ = 0;
};

}  // namespace heapbeat::words
