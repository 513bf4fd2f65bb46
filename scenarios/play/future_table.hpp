#pragma once

#include <cstdint>
#include <mutex>
#include <unordered_map>
#include <utility>
#include <vector>

#include "format/scenario.hpp"

namespace heapbeat::play {

/// A run's futures, by task name and use (2 for the second task of a name). Only real threads need the lock.
template <class Future>
class FutureTable {
 public:
  /// Adds an entry for a new task and returns its use, from 1. The entry's future is invalid until `store`.
  std::uint32_t reserve(format::NameId name) {
    const std::lock_guard lock{mutex_};
    Uses& uses = by_name_[name];
    uses.emplace_back();
    return static_cast<std::uint32_t>(uses.size());
  }

  void store(format::NameId name, std::uint32_t use, Future future) {
    const std::lock_guard lock{mutex_};
    by_name_[name][use - 1] = std::move(future);
  }

  Future find(format::NameId name, std::uint32_t use) {
    const std::lock_guard lock{mutex_};
    const Uses& uses = by_name_[name];
    if (uses.empty() || use > uses.size()) return {};
    return use == format::Step::newest ? uses.back() : uses[use - 1];
  }

 private:
  using Uses = std::vector<Future>;

  std::mutex mutex_;
  std::unordered_map<format::NameId, Uses> by_name_;
};

}  // namespace heapbeat::play
