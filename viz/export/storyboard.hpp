#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "export/export.hpp"
#include "scene/drawing/canvas.hpp"
#include "session/session.hpp"

namespace heapbeat::exports {

/// Goes through the steps of an export, and draws for each the scene that the window would show.
class Storyboard {
 public:
  Storyboard(const Request& request, Viewpoint viewpoint, Pixels its_size);

  /// Goes to the step, or else to the run's last, and returns which that is.
  std::uint64_t reach(std::uint64_t step);

  /// Stands at the first of them.
  void choose_steps(std::uint64_t first, std::uint64_t last);

  /// False after the last step. Throws if the export is cancelled.
  bool next();

  std::uint64_t step() const { return playback().step() - playback().first_step(); }
  bool is_at_last() const { return step() == last_; }
  const session::Playback& playback() const { return viewpoint_.playback; }

  /// As the window has it, but with a first caption that speaks of no keys to press.
  scene::Moment moment(std::size_t side = 0) const;
  /// The caption after its heading, for where it stands outside the picture.
  std::string caption_line() const;

  scene::Scene scene(float progress = 1);

  /// The scenes of the step's animation, the finished one last. A step in which nothing moves has that alone.
  std::vector<scene::Scene> animation(int frames);

  scene::Canvas canvas() { return {fonts, theme}; }

  /// In pixels.
  float em() const;

  const Pixels size;
  const scene::Theme& theme;
  scene::Fonts fonts;

 private:
  session::Run& run() const { return *playback().track().main().run; }
  void report(double done) const;

  const std::optional<scene::Panel> panel_;
  const bool looks_ahead_;  // a worksheet reads its answers from later in the recording
  Viewpoint viewpoint_;
  scene::View view_;
  const std::uint64_t events_dropped_ = run().recording().begin().events;  // before the export began
  std::uint64_t first_ = 0;
  std::uint64_t last_ = 0;
};

}  // namespace heapbeat::exports
