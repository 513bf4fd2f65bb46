#include "session/track.hpp"

#include <algorithm>

namespace heapbeat::session {

Track::Track(const std::shared_ptr<Run>& run, const std::shared_ptr<Run>& twin)
    : sides_{{run, trace::Cursor{run->recording()}}} {
  if (!twin) return;
  sides_.push_back({twin, trace::Cursor{twin->recording()}});
  pairing_.emplace(run->recording(), twin->recording());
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

std::uint64_t Track::next_stop(trace::Grain grain) const {
  if (pairing_ && grain == trace::Grain::line) return std::min(step() + 1, last_step());
  const auto stop = main().cursor.next_stop(grain);
  return !stop ? last_step() : pairing_ ? pairing_->beat_of(*stop) : *stop;
}

std::uint64_t Track::previous_stop(trace::Grain grain) const {
  if (grain == trace::Grain::line) return std::max<std::uint64_t>(step(), 1) - 1;
  const std::uint64_t stop = main().cursor.previous_stop(grain);
  return pairing_ ? std::min(pairing_->beat_of(stop), previous_stop(trace::Grain::line)) : stop;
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
