#pragma once

#include <cstdint>
#include <memory>

#include "scene/moment.hpp"
#include "session/run.hpp"
#include "trace/cursor.hpp"

namespace heapbeat::session {

/// Moves a cursor through a run: by steps, by playing, or by jumps. It only reads the recording, so every way of
/// getting to a step shows the same thing.
class Playback {
 public:
  explicit Playback(Run& run) : run_{&run}, cursor_{run.recording()} {}

  void step_forward(trace::Grain grain);
  void step_back(trace::Grain grain);
  void play();
  void pause();

  /// If the step is not recorded yet, the cursor follows the recording until it is.
  void seek(std::uint64_t step);
  void seek_end() { seek(UINT64_MAX); }

  /// Lets this many seconds of the presentation pass. Returns whether the picture changed.
  bool advance(double seconds);

  /// Whether the picture changes with every frame, and not only when the recording grows.
  bool is_animating() const { return age_ < move_seconds || mode_ == Mode::stepping; }
  bool is_playing() const { return mode_ == Mode::playing || mode_ == Mode::seeking; }

  /// While playing: the seconds of presentation until the next step.
  double seconds_to_next() const;

  const trace::Cursor& cursor() const { return cursor_; }
  std::uint64_t step() const { return cursor_.step(); }
  std::uint64_t first_step() const { return cursor_.first_step(); }
  std::uint64_t last_step() const { return cursor_.last_step(); }
  bool is_at_end() const { return run_->recording().is_complete() && step() == last_step(); }

  scene::Moment moment() const;

 private:
  enum class Mode : std::uint8_t { paused, stepping, playing, seeking };

  static constexpr double move_seconds = 0.55;

  void jump(std::uint64_t step);
  void take_step();
  double step_seconds() const;
  scene::Caption caption() const;

  Run* run_;
  trace::Cursor cursor_;
  Mode mode_ = Mode::paused;
  std::uint64_t goal_ = 0;     // while stepping or seeking
  double age_ = move_seconds;  // of the current step
};

}  // namespace heapbeat::session
