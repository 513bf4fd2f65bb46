#pragma once

#include <optional>
#include <vector>

#include "scene/panels.hpp"

namespace heapbeat::scene {

inline constexpr float panel_gap = 0.4F;

struct Placed {
  Panel panel{};
  Rect rect;
  float zoom = 1;  // below 1 if the rectangle is less than the panel's natural size, and above 1 if it is to fill it
};

/// The focus that the viewer has chosen, or else the run's own.
format::Focus focus_in(const Moment& moment, const View& view);

/// The height at which all panels fit in one column of this width.
float upright_height(Canvas& canvas, float width, const Moment& moment, const View& view);

/// Shares the room among the panels. The subject gets what is spare, and what does not fit is left out, the heap and
/// the workers' roles last.
std::vector<Placed> lay_out(Canvas& canvas, const Rect& rect, const Moment& moment, const View& view);

}  // namespace heapbeat::scene
