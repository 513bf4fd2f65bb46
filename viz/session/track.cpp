#include "session/track.hpp"

#include <algorithm>

#include "session/lookahead.hpp"

namespace heapbeat::session {

namespace {

trace::Grain grain_of(Detail detail) {
  return detail == Detail::line        ? trace::Grain::line
         : detail == Detail::operation ? trace::Grain::operation
                                       : trace::Grain::script;
}

/// The story takes a rest after this many steps without a stop, so that a press never has far to search.
constexpr std::uint64_t longest_passage = 20'000;

}  // namespace

Track::Track(const std::shared_ptr<Run>& run, const std::shared_ptr<Run>& twin)
    : sides_{{run, trace::Cursor{run->recording()}}} {
  if (!twin) return;
  sides_.push_back({twin, trace::Cursor{twin->recording()}});
  pairing_.emplace(*run, *twin);
  refresh();
}

void Track::refresh() {
  if (pairing_) pairing_->extend();
  for (const Side& side : sides_) side.run->keep_ahead_of(side.cursor.position());
}

std::uint64_t Track::first_step() const {
  return pairing_ ? pairing_->end_of_setup() : std::max(main().cursor.first_step(), main().run->end_of_setup());
}

std::uint64_t Track::last_step() const { return pairing_ ? pairing_->beats().size() - 1 : main().cursor.last_step(); }

void Track::seek(std::uint64_t step) {
  step = std::min(std::max(step, first_step()), last_step());
  if (!pairing_) return sides_.front().cursor.seek(step);
  beat_ = step;
  for (std::size_t side = 0; side < sides_.size(); ++side)
    sides_[side].cursor.seek(pairing_->beats()[step].steps[side]);
}

bool Track::is_in_story() const {
  if (pairing_) return pairing_->beats()[beat_].is_in_story;
  const auto& [run, cursor] = main();
  const trace::Event* event = cursor.event();
  return !event || session::is_in_story(*event, cursor.state().threads[event->thread].step, run->scenario(),
                                        run->overview().focus);
}

std::uint64_t Track::next_in_story() const {
  const std::uint64_t last = std::min(last_step(), step() + longest_passage);
  if (pairing_) {
    std::uint64_t beat = std::min(beat_ + 1, last);
    while (beat < last && !pairing_->beats()[beat].is_in_story) ++beat;
    return beat;
  }
  StoryReader story{main().run->scenario(), main().run->overview().focus, main().cursor.state()};
  Lookahead ahead{main().cursor};
  ahead.find([&](const trace::Event& event) { return story.stops_at(event) || ahead.step() >= last; });
  return std::min(ahead.step(), last);
}

std::uint64_t Track::previous_in_story() const {
  const std::uint64_t first = std::max(first_step(), step() - std::min(step(), longest_passage));
  std::uint64_t stop = std::max(step(), first + 1) - 1;
  if (pairing_) {
    while (stop > first && !pairing_->beats()[stop].is_in_story) --stop;
    return stop;
  }
  // Whether a step is a stop depends on the events before it, so read forwards from well before.
  trace::EventReader reader{main().run->recording()};
  trace::Position at = main().cursor.position();
  while (const trace::Event* event = reader.at(at.events - 1)) {
    if (event->is_step && at.steps <= first) break;
    at = {at.events - 1, at.steps - event->is_step};
  }
  StoryReader story{main().run->scenario(), main().run->overview().focus, {}};
  for (stop = first; const trace::Event* event = reader.at(at.events++);) {
    at.steps += event->is_step;
    if (at.steps >= step()) break;
    if (story.stops_at(*event)) stop = at.steps;
  }
  return stop;
}

std::uint64_t Track::next_stop(Detail detail) const {
  if (detail == Detail::story) return next_in_story();
  const trace::Grain grain = grain_of(detail);
  if (pairing_ && grain == trace::Grain::line) return std::min(step() + 1, last_step());
  const auto stop = main().cursor.next_stop(grain);
  return !stop ? last_step() : pairing_ ? pairing_->beat_of(*stop) : *stop;
}

std::uint64_t Track::previous_stop(Detail detail) const {
  if (detail == Detail::story) return previous_in_story();
  const trace::Grain grain = grain_of(detail);
  if (grain == trace::Grain::line) return std::max<std::uint64_t>(step(), 1) - 1;
  const std::uint64_t stop = main().cursor.previous_stop(grain);
  return pairing_ ? std::min(pairing_->beat_of(stop), previous_stop(Detail::line)) : stop;
}

std::uint64_t Track::step_at(Nanos time) const {
  if (!pairing_) return main().cursor.step_at(time);
  const auto& beats = pairing_->beats();
  return std::ranges::partition_point(beats.begin() + 1, beats.end(),
                                      [&](const auto& beat) { return beat.now <= time; }) -
         beats.begin() - 1;
}

bool Track::has_just_stepped(std::size_t side) const {
  return !pairing_ || beat_ == 0 || pairing_->beats()[beat_].steps[side] != pairing_->beats()[beat_ - 1].steps[side];
}

std::optional<std::uint64_t> Track::first_difference() const {
  if (!pairing_ || !pairing_->first_difference()) return std::nullopt;
  return std::max(*pairing_->first_difference(), first_step());
}

}  // namespace heapbeat::session
