#pragma once

#include "scene/canvas.hpp"
#include "scene/moment.hpp"
#include "scene/view.hpp"

namespace heapbeat::scene {

/// How many pixels an em is, so that a page of this size holds the whole picture.
inline float em_for(float width, float height) { return std::min(width / 72, height / 44); }

/// The title, the clock and the pool's state.
void draw_header(Canvas& canvas, Rect rect, const Moment& moment);

/// Lays out the panels and draws them. Returns the camera that the heap used.
Camera draw_picture(Canvas& canvas, Rect rect, const Moment& moment, const View& view);

}  // namespace heapbeat::scene
