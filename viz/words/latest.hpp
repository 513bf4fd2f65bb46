#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <mutex>
#include <optional>
#include <utility>

namespace heapbeat::words {

/// A log that numbers its entries, for events to refer to, and keeps the newest. One thread may add while others read.
template <class Detail>
class Latest {
 public:
  explicit Latest(std::size_t most_kept) : most_kept_{most_kept} {}

  /// Stores `detail`, and returns the number to look it up by.
  std::uint32_t add(Detail detail) {
    const std::lock_guard lock{mutex_};
    kept_.push_back(std::move(detail));
    if (kept_.size() > most_kept_) {
      kept_.pop_front();
      ++dropped_;
    }
    return dropped_ + static_cast<std::uint32_t>(kept_.size()) - 1;
  }

  /// The detail with this number, or nothing if it has been dropped to make room.
  std::optional<Detail> at(std::uint32_t number) const {
    const std::lock_guard lock{mutex_};
    return number < dropped_ ? std::nullopt : std::optional{kept_[number - dropped_]};
  }

 private:
  const std::size_t most_kept_;
  mutable std::mutex mutex_;
  std::deque<Detail> kept_;
  std::uint32_t dropped_ = 0;
};

}  // namespace heapbeat::words
