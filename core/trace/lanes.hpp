#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <mutex>
#include <vector>

#include "trace/event.hpp"
#include "trace/state.hpp"

namespace heapbeat::trace {

/// What each thread did when. One thread writes it, usually far ahead of the one that reads it.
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
    TaskId task = no_task;      // the one that is running or blocked
    std::uint32_t runs = 0;     // how many began in it
    bool has_failure = false;   // a run threw in it, or at its end
    std::vector<Start> starts;  // of the first few of those runs
  };

  struct Window {
    Nanos from{};
    Nanos to{};
    Nanos grain{};             // anything shorter is folded
    std::uint64_t serial = 0;  // the State's; what came later stays hidden
  };

  /// A lane that has a thread during a window.
  struct Lane {
    std::size_t id = 0;
    ThreadKind kind = ThreadKind::worker;
    std::uint32_t first_number = 0;  // of its first thread in the window
    std::uint32_t last_number = 0;
    Doing doing = Doing::other;  // at the end of the window
    bool has_runs = false;
  };

  static constexpr std::size_t default_capacity = std::size_t{1} << 21;

  Lanes() = default;

  /// Beyond this many spans, the oldest go.
  explicit Lanes(std::size_t capacity) : capacity_{capacity} {}

  void note(const Event& event, const State& after);

  /// Workers first.
  std::vector<Lane> lanes_in(const Window& window) const;

  /// About two for each grain at most, however long the run.
  std::vector<Span> spans_of(const Lane& lane, const Window& window) const;

 private:
  /// A thread begins to do something else. A mark never changes, so it cannot tell of its own future.
  struct Mark {
    std::uint64_t serial = 0;
    Nanos at{};
    Nanos due{};
    TaskId task = no_task;
    std::uint32_t number = 0;    // the thread's
    std::uint32_t runs = 0;      // begun in this lane before this mark
    std::uint32_t failures = 0;  // in this lane, up to and with this mark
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

  std::size_t capacity_ = default_capacity;
  std::vector<LiveThread> live_threads_;  // by slot
  std::deque<Slot> ended_;                // the lane of each span that has ended, oldest first

  mutable std::mutex mutex_;  // guards the lanes, which the writer may read without it
  std::deque<LaneMarks> lanes_;
};

}  // namespace heapbeat::trace
