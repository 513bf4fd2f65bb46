#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>

#include "heapbeat/detail/backoff_lock.hpp"
#include "heapbeat/detail/runtime.hpp"
#include "heapbeat/time.hpp"

namespace heapbeat {

/// The Runtime of OS threads and the steady clock; runtime.hpp says what each part must do.
struct OsRuntime {
  using Thread = std::thread;
  template <class T>
  using Atomic = std::atomic<T>;

  static constexpr unsigned cache_line = 64;
  class Condition;

  using Mutex = BackoffLock<std::memory_order_release>;
  using OrderedMutex = BackoffLock<std::memory_order_seq_cst>;

  /// A thread sleeps here whatever it waits for, which is how an interrupt can end any wait.
  class Control : public ThreadTag {
   public:
    void interrupt() { raise_interrupt().request_stop(); }

    /// Sets the flag and ends a wait, but leaves the stop request to the caller. Stop callbacks are the user's code,
    /// so a caller that holds a lock must let go of it first.
    [[nodiscard]] std::stop_source raise_interrupt();

    bool is_interrupted() const { return interrupted_.load(); }
    bool take_interrupt() { return is_interrupted() && interrupted_.exchange(false); }

    /// Interrupts, a pending one too, also request a stop from `source`. Returns the source that it replaces.
    std::stop_source* forward_interrupts(std::stop_source* source);

    Wake sleep(Nanos timeout);

   private:
    friend class Condition;

    std::mutex mutex_;
    std::condition_variable woken_;
    std::atomic<bool> interrupted_{false};
    std::stop_source* stop_source_ = nullptr;

    // Guarded by the mutex of the condition that this thread waits on.
    Control* next_waiter_ = nullptr;
    bool is_signalled_ = false;
    bool is_roused_ = false;  // another thread sets it under `mutex_` too
  };

  /// Unlike std::condition_variable it wakes the longest waiter, says whom it woke, and never wakes for no reason.
  ///
  /// Signalled threads get up one at a time, each rousing the next, since a crowd would only fight over the mutex.
  class Condition {
   public:
    Wake wait(Mutex& mutex, Nanos timeout);
    const Control* signal() { return newest_ && !newest_->is_signalled_ ? signal_next() : nullptr; }

   private:
    const Control* signal_next();
    void rouse_oldest_if_signalled();
    void unlink(Control& waiter);

    Control* newest_ = nullptr;  // of a ring, in which the oldest comes next; the signalled are the oldest
  };

  static Nanos now() { return std::chrono::steady_clock::now().time_since_epoch(); }
  static Nanos time_until(Nanos moment) {
    // Reading the clock costs as much as a pass through the queue, and what was past the last time still is.
    thread_local Nanos last_reading{};
    if (difference(moment, last_reading) > Nanos::zero()) last_reading = now();
    return difference(moment, last_reading);
  }
  static Control& current();
  static Thread start(std::function<void()> body);
};

}  // namespace heapbeat
