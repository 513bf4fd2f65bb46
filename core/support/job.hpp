#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

#include "support/platform.hpp"

namespace heapbeat {

class Fiber;

/// Long-running work that can be suspended, resumed and cancelled, and that reports progress and failure.
///
/// The work is an ordinary function on a stack of its own, like a virtual thread in Java. It calls `yield` or
/// `checkpoint` often, and those suspend it about once a millisecond. So the same work can be driven by a thread of its
/// own, or in slices by a caller that has other things to do between them.
class Job {
 public:
  /// Who resumes the work. A job stays on that one OS thread, since its code may use thread-local variables.
  enum class Pump : bool { caller, thread };

  /// The pump for work that must not hold up a frame.
  static constexpr Pump background_pump = is_in_browser ? Pump::caller : Pump::thread;

  Job(Pump pump, std::function<void()> work);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  /// Cancels the work and waits for it to return.
  ~Job();

  /// Runs the work, or waits for the job's own thread to run it, for at least `time` unless it ends or parks sooner.
  /// Returns `is_runnable()`.
  bool advance(std::chrono::nanoseconds time = {});

  /// Whether the work has neither returned nor parked.
  bool is_runnable() const;
  bool is_done() const;

  /// Throws what the work threw, once. Does nothing while the work goes on.
  void rethrow_failure();

  /// From 0 to 1, as last given to `checkpoint`.
  double progress() const { return progress_.load(); }

  void cancel();
  bool is_cancelled() const { return is_cancelled_.load(); }

  /// Ends the work's `park`, or else makes its next one return at once, as Java's LockSupport.unpark does.
  void unpark();

  // The rest is called by the work. Outside any job, `yield` and `checkpoint` do nothing. None of them may be called
  // in a `catch` block, because C++ keeps the current exception for each OS thread and not for each stack.

  /// Suspends the work if its slice is over. Returns false once the job is cancelled.
  static bool yield();

  /// As `yield`, but a cancelled job is ended by an exception that only the job itself catches.
  static void checkpoint();
  static void checkpoint(double progress);

  /// Lets the window's threads go first, if the job has a thread of its own.
  static void lower_priority();

  /// Suspends the work until `unpark` or `cancel`. Returns false once the job is cancelled.
  static bool park();

 private:
  using Clock = std::chrono::steady_clock;

  void run_slice();
  void pump_to_end();
  bool can_run() const { return !is_done_ && !is_parked_; }

  const Pump pump_;
  std::unique_ptr<Fiber> fiber_;
  Clock::time_point slice_end_;
  std::atomic<double> progress_{0};
  std::atomic<bool> is_cancelled_{false};
  std::exception_ptr failure_;  // read only once `is_done_`

  mutable std::mutex mutex_;  // guards the four fields after `changed_`
  std::condition_variable changed_;
  std::uint64_t slices_ = 0;
  bool is_done_ = false;
  bool is_parked_ = false;
  bool has_permit_ = false;
  std::thread thread_;
};

}  // namespace heapbeat
