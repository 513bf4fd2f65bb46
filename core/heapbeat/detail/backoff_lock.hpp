#pragma once

#include <atomic>

namespace heapbeat {

/// Spins for a moment, then yields, and then naps, each time for longer, until it has set the flag.
void set_once_clear(std::atomic<bool>& flag);

/// A lock of one byte, so that every task can have one.
///
/// The pool holds its locks for far less time than it takes to wake a thread. So nobody is woken: a thread that finds
/// the lock taken stays away for a while and looks again, and letting go is a single store.
template <std::memory_order unlock_order>
class BackoffLock {
 public:
  void lock() {
    if (!try_lock()) set_once_clear(is_locked_);
  }

  bool try_lock() { return !is_locked_.exchange(true); }
  void unlock() { is_locked_.store(false, unlock_order); }

 private:
  std::atomic<bool> is_locked_{false};
};

}  // namespace heapbeat
