#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <vector>

#include "support/platform.hpp"
#include "trace/event.hpp"
#include "trace/idle_folder.hpp"
#include "trace/state.hpp"
#include "trace/tracer.hpp"

namespace heapbeat::trace {

/// A position in a recording: how many events lie before it, and how many of those are steps.
struct Position {
  std::uint64_t events = 0;
  std::uint64_t steps = 0;

  bool operator==(const Position&) const = default;
};

/// A keyframe (a full copy of the State), and the events that follow it up to the next keyframe.
class Segment {
 public:
  Segment(Position position, State state, std::size_t capacity);

  /// Any thread may read the events below this count while the writer adds more.
  std::size_t size() const { return size_.load(std::memory_order_acquire); }
  const Event& operator[](std::size_t offset) const { return events_[offset]; }

  const Position start;
  const State keyframe;

 private:
  friend class Recording;

  std::vector<Event> storage_;  // never reallocates
  const Event* events_;
  std::atomic<std::size_t> size_{0};
};

/// The events of a run, written by one thread at a time and read by another without a wait.
///
/// A keyframe is taken once the events since the last one use as many bytes as a keyframe. So keyframes are at most
/// about half of the memory, and a seek copies one and replays one segment. At the cap the oldest segments are dropped.
class Recording final : public Observer {
 public:
  static constexpr std::size_t default_cap_bytes = (std::size_t{1} << 30) / memory_divisor;

  explicit Recording(std::size_t cap_bytes = default_cap_bytes);

  void on_event(const Event& event, const State& state) override;

  /// The range of events that is recorded and not yet dropped.
  Position begin() const;
  Position end() const;
  bool is_complete() const { return is_complete_.load(); }

  /// The segment that holds the event of this index, or the step of this number; the nearest if none does.
  std::shared_ptr<const Segment> segment_of_event(std::uint64_t index) const;
  std::shared_ptr<const Segment> segment_of_step(std::uint64_t number) const;

  /// The last segment that begins at or before this time, or else the first.
  std::shared_ptr<const Segment> segment_of_time(Nanos time) const;

 private:
  void append(const Event& event);
  void begin_segment(const State& state);
  std::shared_ptr<const Segment> last_or_first(auto starts_early_enough) const;

  const std::size_t cap_bytes_;
  IdleFolder idle_folder_;
  Segment* open_ = nullptr;
  std::size_t bytes_ = 0;
  std::atomic<std::uint64_t> events_{0};
  std::atomic<std::uint64_t> steps_{0};
  std::atomic<bool> is_complete_{false};

  mutable std::mutex mutex_;  // guards `segments_`, but not the events in them
  std::deque<std::shared_ptr<Segment>> segments_;
};

}  // namespace heapbeat::trace
