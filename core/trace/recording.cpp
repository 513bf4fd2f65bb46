#include "trace/recording.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace heapbeat::trace {
namespace {

constexpr std::size_t least_segment_events = 2048;

/// A keyframe cannot be taken while the idle folder holds events back, so a segment may run over by one loop.
constexpr std::size_t spare_events = IdleFolder::most_held + 2;

std::size_t events_per_segment(const State& keyframe) {
  return std::max(least_segment_events, keyframe.bytes() / sizeof(Event));
}

std::size_t bytes_of(const Segment& segment) {
  return segment.keyframe.bytes() + (events_per_segment(segment.keyframe) + spare_events) * sizeof(Event);
}

}  // namespace

Segment::Segment(Position position, State state, std::size_t capacity) : start{position}, keyframe{std::move(state)} {
  storage_.reserve(capacity);
  events_ = storage_.data();
}

Recording::Recording(std::size_t cap_bytes)
    : cap_bytes_{cap_bytes}, idle_folder_{[this](const Event& event) { append(event); }} {
  begin_segment(State{});
}

void Recording::on_event(const Event& event, const State& state) {
  idle_folder_.take(event);
  if (event.point == Point::end) {
    is_complete_.store(true);
  } else if (open_->storage_.size() + spare_events >= open_->storage_.capacity() && idle_folder_.is_flushed()) {
    begin_segment(state);
  }
}

void Recording::append(const Event& event) {
  open_->storage_.push_back(event);
  open_->size_.store(open_->storage_.size(), std::memory_order_release);
  events_.store(events_.load(std::memory_order_relaxed) + 1, std::memory_order_release);
  if (event.is_step) steps_.store(steps_.load(std::memory_order_relaxed) + 1, std::memory_order_release);
}

void Recording::begin_segment(const State& state) {
  auto segment = std::make_shared<Segment>(end(), state, events_per_segment(state) + spare_events);
  open_ = segment.get();
  bytes_ += bytes_of(*segment);
  const std::lock_guard lock{mutex_};
  segments_.push_back(std::move(segment));
  while (bytes_ > cap_bytes_ && segments_.size() > 2) {
    bytes_ -= bytes_of(*segments_.front());
    segments_.pop_front();
  }
}

Position Recording::begin() const {
  const std::lock_guard lock{mutex_};
  return segments_.front()->start;
}

Position Recording::end() const {
  // Read `steps_` first, so that the event count includes every step that is counted.
  const std::uint64_t steps = steps_.load(std::memory_order_acquire);
  return {events_.load(std::memory_order_acquire), steps};
}

/// The last segment that satisfies the predicate, or else the first.
std::shared_ptr<const Segment> Recording::last_or_first(auto starts_early_enough) const {
  const std::lock_guard lock{mutex_};
  const auto after = std::ranges::partition_point(segments_, starts_early_enough);
  return after == segments_.begin() ? *after : *std::prev(after);
}

std::shared_ptr<const Segment> Recording::segment_of_event(std::uint64_t index) const {
  return last_or_first([&](const auto& segment) { return segment->start.events <= index; });
}

std::shared_ptr<const Segment> Recording::segment_of_step(std::uint64_t number) const {
  return last_or_first([&](const auto& segment) { return segment->start.steps < std::max<std::uint64_t>(number, 1); });
}

std::shared_ptr<const Segment> Recording::segment_of_time(Nanos time) const {
  return last_or_first([&](const auto& segment) { return segment->keyframe.now <= time; });
}

}  // namespace heapbeat::trace
