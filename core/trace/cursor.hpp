#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "trace/event.hpp"
#include "trace/recording.hpp"
#include "trace/state.hpp"

namespace heapbeat::trace {

/// Reads a recording's events by index.
class EventReader {
 public:
  explicit EventReader(const Recording& recording) : recording_{&recording} {}

  /// Returns null if the event is not recorded yet, or has been dropped. The pointer is valid until the next call.
  const Event* at(std::uint64_t index) {
    if (!holds(index)) segment_ = recording_->segment_of_event(index);
    return holds(index) ? &(*segment_)[index - segment_->start.events] : nullptr;
  }

 private:
  bool holds(std::uint64_t index) const { return segment_ && index - segment_->start.events < segment_->size(); }

  const Recording* recording_;
  std::shared_ptr<const Segment> segment_;
};

/// A position in a recording and the State there. It stands right after a step (an event that is shown), or at step 0.
class Cursor {
 public:
  explicit Cursor(const Recording& recording) : recording_{&recording} {}

  const Recording& recording() const { return *recording_; }
  const State& state() const { return state_; }
  Position position() const { return position_; }
  std::uint64_t step() const { return position_.steps; }

  /// The event that the current step shows; null at step 0.
  const Event* event() const { return step() == 0 ? nullptr : &event_; }

  /// The range that `seek` can reach. It changes as the recording grows and drops its oldest events.
  std::uint64_t first_step() const;
  std::uint64_t last_step() const { return recording_->end().steps; }

  /// Goes as near to the step as the recording allows.
  void seek(std::uint64_t step);

  /// The last step at or before this time, or else the first that can be reached.
  std::uint64_t step_at(Nanos time) const;

  /// The step at which the next line, operation or script step ends; empty if that is not recorded yet.
  std::optional<std::uint64_t> next_stop(Grain grain) const;
  std::uint64_t previous_stop(Grain grain) const;

 private:
  const Recording* recording_;
  Position position_;
  State state_;
  Event event_{};
};

}  // namespace heapbeat::trace
