#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <mutex>
#include <vector>

#include "trace/event.hpp"
#include "trace/state.hpp"

namespace heapbeat::trace {

/// The timeline: one lane for each thread, saying what it did when. One thread writes it while another reads it.
///
/// A new worker takes over the lane of one that has left, so there are no more lanes than threads alive at once.
class Lanes {
 public:
  enum class Doing : std::uint8_t { absent, other, leader, deposed, follower, blocked, running };

  /// The start of a run.
  struct Start {
    TaskId task = no_task;
    Nanos due{};
    Nanos at{};
  };

  /// A stretch of one lane. Stretches too short to see are folded into one.
  struct Span {
    Nanos from{};
    Nanos to{};
    Doing doing = Doing::other;
    bool is_folded = false;
    TaskId task = no_task;      // the task that the thread is running, even if blocked in it
    std::uint32_t runs = 0;     // how many runs began in the span
    bool has_failure = false;   // a run threw during the span, or at its end
    std::vector<Start> starts;  // the first few of those runs
  };

  struct Window {
    Nanos from{};
    Nanos to{};
    Nanos grain{};             // spans shorter than this are merged
    std::uint64_t serial = 0;  // State::serial at the cursor; later marks stay hidden
  };

  /// A lane that has a thread during a window.
  struct Lane {
    std::size_t id = 0;
    ThreadKind kind = ThreadKind::worker;
    std::uint32_t first_number = 0;  // the number of the lane's first thread in the window
    std::uint32_t last_number = 0;
    Doing doing = Doing::other;  // what its thread does at the end of the window
    bool has_runs = false;
  };

  static constexpr std::size_t default_capacity = std::size_t{1} << 21;

  /// Keeps at most `capacity` finished spans, and drops the oldest.
  explicit Lanes(std::size_t capacity = default_capacity) : capacity_{capacity} {}

  void note(const Event& event, const State& after);

  /// The lanes that have a thread during the window, workers first.
  std::vector<Lane> lanes_in(const Window& window) const;

  /// The lane's spans in the window. Short ones are merged, which leaves at most about two for each `grain`.
  std::vector<Span> spans_of(const Lane& lane, const Window& window) const;

 private:
  /// The moment at which a thread starts a new activity. It stores no end time, which would reveal the future.
  struct Mark {
    std::uint64_t serial = 0;
    Nanos at{};
    Nanos due{};
    TaskId task = no_task;
    std::uint32_t number = 0;    // ThreadState::number
    std::uint32_t runs = 0;      // runs begun in this lane before this mark
    std::uint32_t failures = 0;  // failed runs in this lane, up to and including this mark
    Doing doing = Doing::other;
    bool is_start = false;
  };

  struct LaneMarks {
    ThreadKind kind = ThreadKind::worker;
    std::deque<Mark> marks;
  };

  /// The writer's notes on a live thread.
  struct LiveThread {
    std::size_t lane = 0;
    std::vector<TaskId> tasks;  // runs nest when the caller runs a rejected task
  };

  void open_lane(Slot slot, const State& state);
  void add_mark(Slot slot, Doing doing, const State& state, bool is_start = false, bool has_failed = false);

  std::size_t capacity_;
  std::vector<LiveThread> live_threads_;  // by slot
  std::deque<Slot> ended_;                // the lane of each span that has ended, oldest first

  mutable std::mutex mutex_;  // guards `lanes_`; the one writer may read them without it
  std::deque<LaneMarks> lanes_;
};

}  // namespace heapbeat::trace
