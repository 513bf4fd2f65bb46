#pragma once

#include <array>
#include <string>

#include "scene/drawing/canvas.hpp"
#include "scene/moment.hpp"
#include "scene/panels.hpp"
#include "scene/view.hpp"

namespace heapbeat::scene {

/// How many pixels an em is, so that a page of this size holds the whole picture.
inline float em_for(float width, float height) { return std::min(width / 72, height / 44); }

/// The title, the clock and the pool's state.
void draw_header(Canvas& canvas, Rect rect, const Moment& moment, const std::string& title);

/// The camera and the time axis that were actually drawn. Zooming, panning and clicking start from these.
struct Drawn {
  Camera camera;
  TimeAxis axis;
};

/// Lays out the panels and draws them.
Drawn draw_panels(Canvas& canvas, const Rect& rect, const Moment& moment, const View& view);

/// The panels, and the captions below them.
Drawn draw_picture(Canvas& canvas, Rect rect, const Moment& moment, const View& view);

struct HeadedMoment {
  const Moment& moment;
  std::string heading;
};

Drawn draw_side_by_side(Canvas& canvas, Rect rect, const std::array<HeadedMoment, 2>& sides, const View& view);

/// The tooltip for a part of the picture; empty if it has none.
std::string tip_for(const Target& target, const Moment& moment);

}  // namespace heapbeat::scene
