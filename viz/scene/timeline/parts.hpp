#pragma once

// The rows of the timeline. Each `row` spans the axis; the names go in the gutter to its left.

#include <vector>

#include "scene/timeline/time_scale.hpp"
#include "trace/lanes.hpp"

namespace heapbeat::scene {

inline constexpr float timeline_text = 0.85F;

/// The start of a run, and the bottom of the lane that it is in.
struct PlacedStart {
  trace::Lanes::Start start;
  float y = 0;
};

/// Draws the lanes, which show what each thread did over time. Returns the starts of the task runs that it drew.
std::vector<PlacedStart> draw_lanes(Canvas& canvas, Rect gutter, const TimeAxis& axis, const Moment& moment);

void draw_due_row(Canvas& canvas, const Rect& row, const TimeAxis& axis, const Moment& moment,
                  const std::vector<PlacedStart>& starts);

void draw_time_choices(Canvas& canvas, const Rect& row, const TimeAxis& axis, const Moment& moment);

}  // namespace heapbeat::scene
