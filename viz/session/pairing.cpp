#include "session/pairing.hpp"

#include <algorithm>
#include <tuple>

namespace heapbeat::session {
namespace {

/// Whether two events match. Fields that merely echo the varied setting are ignored, as they are not yet an effect.
bool tells_the_same(trace::Event left, trace::Event right) {
  if (left.point == Point::create) right.index = left.index;
  if (left.point == Point::add_worker) right.other = left.other;
  return left == right;
}

}  // namespace

bool Pairing::SideReader::look_ahead() {
  while (!next && !has_ended) {
    const trace::Event* event = reader.at(read.events);
    if (!event) return false;
    ++read.events;
    read.steps += event->is_step;
    if (event->point == Point::clock) now = event->time;
    const bool is_teachers = event->point == Point::say || event->point == Point::ask || event->point == Point::check;
    is_next_in_story = story.stops_at(*event);
    if (event->is_step && !is_teachers) next = *event;
  }
  return true;
}

void Pairing::extend() {
  constexpr int most_in_a_frame = 50'000;
  for (int added = 0; added < most_in_a_frame && !is_complete() && sides_[0].look_ahead() && sides_[1].look_ahead();
       ++added)
    add_beat();
}

void Pairing::add_beat() {
  // The run that gets through its set-up first waits for the other.
  const auto urgency = [&](const SideReader& side) {
    return std::tuple{side.has_ended, side.next && side.next->point == Point::end_setup, side.now};
  };
  const auto soonest = std::min(urgency(sides_[0]), urgency(sides_[1]));
  const bool is_alike = urgency(sides_[0]) == urgency(sides_[1]) && tells_the_same(*sides_[0].next, *sides_[1].next);
  if (!is_alike && !first_difference_) first_difference_ = beats_.size();

  Beat beat = beats_.back();
  beat.is_in_story = first_difference_ == beats_.size();
  for (std::size_t which = 0; which < sides_.size(); ++which) {
    SideReader& side = sides_[which];
    if (urgency(side) != soonest) continue;
    beat.steps[which] = side.read.steps;
    beat.is_in_story |= side.is_next_in_story;
    beat.now = std::max(beat.now, side.now);
    if (side.next->point == Point::end_setup) end_of_setup_ = beats_.size();
    side.has_ended = side.next->point == Point::end;
    side.next.reset();
  }
  beats_.push_back(beat);
}

std::uint64_t Pairing::beat_of(std::uint64_t left_step) const {
  const auto found = std::ranges::partition_point(beats_, [&](const Beat& beat) { return beat.steps[0] < left_step; });
  return std::min<std::uint64_t>(found - beats_.begin(), beats_.size() - 1);
}

}  // namespace heapbeat::session
