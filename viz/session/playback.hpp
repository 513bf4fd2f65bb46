#pragma once

#include <cstdint>

#include "scene/moment.hpp"
#include "session/quiz.hpp"
#include "session/track.hpp"

namespace heapbeat::session {

/// Moves along a track: by steps, by playing, or by jumps. It only reads recordings, so every way of getting to a
/// step shows the same thing.
class Playback {
 public:
  static constexpr std::uint64_t the_end = UINT64_MAX;

  Playback(Track track, Quiz& quiz);

  /// A second viewer of the same runs, who starts where the first stands.
  Playback(Playback other, Quiz& quiz) : Playback{std::move(other)} { quiz_ = &quiz; }

  void step_forward(trace::Grain grain);
  void step_back(trace::Grain grain);
  void play(std::uint64_t until = the_end);
  void pause();

  /// If the step is not recorded yet, the cursor follows the recording until it is.
  void seek(std::uint64_t step);
  void seek_end() { seek(the_end); }

  /// Lets this many seconds of the presentation pass. Returns whether the picture changed.
  bool advance(double seconds);

  /// Whether the picture changes with every frame, and not only when the recording grows.
  bool is_animating() const { return age_ < move_seconds || mode_ == Mode::stepping; }
  bool is_playing() const { return mode_ == Mode::playing || mode_ == Mode::seeking; }

  /// While playing: the seconds of presentation until the next step.
  double seconds_to_next() const;

  const Track& track() const { return track_; }
  std::uint64_t step() const { return track_.step(); }
  std::uint64_t first_step() const { return track_.first_step(); }
  std::uint64_t last_step() const { return track_.last_step(); }
  bool is_at_end() const { return track_.is_complete() && step() == last_step(); }

  /// The step that it is at, or on its way to.
  std::uint64_t destination() const { return mode_ == Mode::seeking ? goal_ : step(); }

  scene::Moment moment(std::size_t side = 0) const;

 private:
  enum class Mode : std::uint8_t { paused, stepping, playing, seeking };

  static constexpr double move_seconds = 0.55;

  void jump(std::uint64_t step);

  /// Returns false if it has stopped at a question instead.
  bool take_step();
  double step_seconds() const;

  /// Real threads cannot skip the set-up's waiting, so it is shown as it happens.
  bool is_in_live_setup() const;
  bool follows_present() const { return mode_ == Mode::seeking && track_.main().run->is_live(); }

  Track track_;
  Quiz* quiz_;
  Mode mode_ = Mode::paused;
  std::uint64_t goal_ = 0;     // unless paused
  double age_ = move_seconds;  // of the current step
};

}  // namespace heapbeat::session
