#pragma once

#include <cstdint>

#include "scene/moment.hpp"
#include "session/quiz.hpp"
#include "session/track.hpp"

namespace heapbeat::session {

/// How long to show a caption while playing.
double reading_seconds(std::string_view caption);

/// Moves along a track: by steps, by playing, or by jumps. It only reads recordings, so every way of getting to a
/// step shows the same thing.
class Playback {
 public:
  static constexpr std::uint64_t the_end = UINT64_MAX;

  Playback(Track track, Quiz its_quiz, Detail its_detail);

  void step_forward();
  void step_back();

  /// Goes quickly through the steps up to this one, and shows what moves in them.
  void step_to(std::uint64_t goal);
  void play(std::uint64_t until = the_end);
  void pause();

  /// Jumps to a step. If it is not recorded yet, the cursor follows the end of the recording until it is.
  void seek(std::uint64_t step);
  void seek_end() { seek(the_end); }

  /// Advances the animation and the playing by this many seconds. Returns whether the picture changed.
  bool advance(double seconds);

  /// Whether the picture changes with every frame, and not only when the recording grows.
  bool is_animating() const { return age_ < move_seconds || mode_ == Mode::stepping || is_passing(); }
  bool is_playing() const { return mode_ == Mode::playing || mode_ == Mode::seeking; }

  /// While playing: the seconds of presentation until the next step.
  double seconds_to_next() const;

  const Track& track() const { return track_; }
  std::uint64_t step() const { return track_.step(); }
  std::uint64_t first_step() const { return track_.first_step(); }
  std::uint64_t last_step() const { return track_.last_step(); }
  bool is_at_end() const { return track_.is_complete() && step() == last_step(); }

  /// The current step, or the target of a seek that is still under way.
  std::uint64_t destination() const { return mode_ == Mode::seeking ? goal_ : step(); }

  scene::Moment moment(std::size_t side = 0) const;

  /// The scenario's own question that the viewer stands at, if it has choices.
  const format::Step* open_question() const;

  Quiz quiz;
  Detail detail;

 private:
  enum class Mode : std::uint8_t { paused, stepping, playing, seeking };

  static constexpr double move_seconds = 0.55;

  void jump(std::uint64_t step);

  /// Moves one step forward. Returns false if it posed a quiz question instead.
  bool take_step();
  double step_seconds() const;

  /// Whether the viewer is on the way through a step that the story does not stop at.
  bool is_passing() const;

  /// Whether a run on real threads is still in its set-up. That takes real time, so it is shown as it happens.
  bool is_in_live_setup() const;
  bool follows_present() const { return mode_ == Mode::seeking && track_.main().run->is_live(); }

  Track track_;
  Mode mode_ = Mode::paused;
  double reading_seconds_ = 0;  // that the current caption needs
  std::uint64_t goal_ = 0;      // the step at which to stop; unused while paused
  double age_ = move_seconds;   // seconds since the current step's animation began
};

}  // namespace heapbeat::session
