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

  /// Moves to `step`, or to the last step if the run is shorter, and returns the step that it reached.
  std::uint64_t reach(std::uint64_t step);

  /// Sets the range of steps to export, and moves to `first`.
  void choose_steps(std::uint64_t first, std::uint64_t last);

  /// Moves to the next step, or returns false if this is the last. Throws if the export is cancelled.
  bool next();

  std::uint64_t step() const { return playback().step() - playback().first_step(); }
  bool is_at_last() const { return step() == last_; }
  const session::Playback& playback() const { return viewpoint_.playback; }

  /// The current moment as the window shows it, except that the opening caption does not mention keys to press.
  scene::Moment moment(std::size_t side = 0) const;
  /// The current caption with its heading, as one line, for formats that print it outside the picture.
  std::string caption_line() const;

  /// A frame without captions is for a page that has them as text. An upright one has its panels in one column.
  enum class Frame : std::uint8_t { whole, without_captions, upright };

  scene::Scene scene(float progress = 1, Frame frame = Frame::whole);
  scene::Vec size_of(Frame frame);

  /// The frames of the current step's animation, ending with the finished scene. Just that one if nothing moves.
  std::vector<scene::Scene> animation(int frames, Frame frame = Frame::whole);

  scene::Canvas canvas() { return {fonts, theme}; }

  /// The size in pixels of one em, the unit of length in scenes.
  float em() const;

  const std::filesystem::path output;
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
