#include "trace/cursor.hpp"

#include <algorithm>

namespace heapbeat::trace {

std::uint64_t Cursor::first_step() const {
  const Position begin = recording_->begin();
  return begin.events == 0 ? 0 : begin.steps + 1;
}

void Cursor::seek(std::uint64_t step) {
  step = std::min(step, last_step());
  if (step == position_.steps) return;
  const auto segment = recording_->segment_of_step(step);
  const Position start = segment->start;
  if (start.events > 0) step = std::max(step, start.steps + 1);
  if (step > last_step()) return;  // all steps have been dropped

  // If the cursor is in this segment or just before it, applying events from there beats copying the keyframe.
  constexpr std::uint64_t short_fold = 1024;
  const bool can_fold_on = position_.steps < step && position_.events + short_fold >= start.events;
  EventReader reader{*recording_};
  if (!can_fold_on || !reader.at(position_.events)) {
    state_ = segment->keyframe;
    position_ = start;
    if (step == 0) return;
  }
  while (position_.steps < step) {
    // Our shared_ptr keeps the segment readable even if the recording drops it meanwhile.
    const std::uint64_t offset = position_.events - start.events;
    const Event* event = offset < segment->size() ? &(*segment)[offset] : reader.at(position_.events);
    if (!event) return seek(first_step());
    event_ = *event;
    state_.apply(event_);
    ++position_.events;
    position_.steps += event_.is_step;
  }
}

std::uint64_t Cursor::step_at(Nanos time) const {
  const auto segment = recording_->segment_of_time(time);
  std::uint64_t step = segment->start.steps;
  const std::size_t size = segment->size();
  for (std::size_t offset = 0; offset < size; ++offset) {
    const Event& event = (*segment)[offset];
    if (event.point == Point::clock && event.time > time) break;
    step += event.is_step;
  }
  const std::uint64_t first = first_step();
  return time < segment->keyframe.now ? first : std::max(first, std::min(step, last_step()));
}

std::optional<std::uint64_t> Cursor::next_stop(Grain grain) const {
  if (step() < first_step()) return first_step();
  if (grain == Grain::line) return step() < last_step() ? std::optional{step() + 1} : std::nullopt;
  EventReader reader{*recording_};
  Position at = position_;
  while (const Event* event = reader.at(at.events++)) {
    at.steps += event->is_step;
    if (event->closes >= grain && at.steps > step()) return at.steps;
  }
  return std::nullopt;
}

std::uint64_t Cursor::previous_stop(Grain grain) const {
  const std::uint64_t first = first_step();
  if (step() <= first) return first;
  if (grain == Grain::line) return step() - 1;
  EventReader reader{*recording_};
  Position at = position_;
  while (const Event* event = reader.at(--at.events)) {
    if (event->closes >= grain && at.steps < step()) return std::max(at.steps, first);
    at.steps -= event->is_step;
  }
  return first;
}

}  // namespace heapbeat::trace
