#pragma once

// The rows of the timeline. Each `row` spans the axis; the names go in the gutter to its left.

#include <vector>

#include "scene/timeline/time_scale.hpp"
#include "trace/lanes.hpp"

namespace heapbeat::scene {

/// The start of a run, and where its bar begins at the bottom of its lane.
struct PlacedStart {
  trace::Lanes::Start start;
  Vec foot;
};

/// Draws one lane's spans and the timer of the thread in `slot`, if any, and adds the runs that it drew to `starts`.
void draw_lane(Canvas& canvas, const Rect& row, const TimeAxis& axis, const Moment& moment,
               const std::vector<trace::Lanes::Span>& spans, trace::Slot slot, std::vector<PlacedStart>& starts);

/// Draws the lanes, which show what each thread did over time. Returns the starts of the task runs that it drew.
std::vector<PlacedStart> draw_lanes(Canvas& canvas, Rect gutter, const TimeAxis& axis, const Moment& moment,
                                    bool has_cards);

/// How many lanes to leave room for. A script has one only if it does more than sleep.
inline std::size_t expected_lanes(const Overview& overview) {
  return overview.has_busy_clients ? overview.threads : overview.workers;
}

/// An area that is taller than one line has room to say how late each run was.
void draw_due_row(Canvas& canvas, const Rect& area, const TimeAxis& axis, const Moment& moment,
                  const std::vector<PlacedStart>& starts);

void draw_time_choices(Canvas& canvas, const Rect& row, const TimeAxis& axis, const Moment& moment);

}  // namespace heapbeat::scene
