#pragma once

#include "scene/drawing/canvas.hpp"
#include "scene/moment.hpp"
#include "scene/view.hpp"

namespace heapbeat::scene {

inline constexpr float title_height = 1.5F;

inline Style title_style(const Theme& theme) { return {theme.quiet.strong, 0.95F, Face::bold}; }

/// Returns the camera that it used: a sift takes it along.
Camera draw_heap_panel(Canvas& canvas, const Rect& rect, const Moment& moment, const View& view);

/// What the panel needs to show a heap of up to 7 whole. It is the same all through a run.
float least_heap_panel_height(const format::Scenario& scenario);

void draw_threads_panel(Canvas& canvas, const Rect& rect, const Moment& moment);

/// The scripts and the largest core size that the scenario sets, so that panels can keep their size through a run.
std::size_t expected_threads(const format::Scenario& scenario);

float threads_panel_height(const format::Scenario& scenario);

void draw_code_panel(Canvas& canvas, const Rect& rect, const Moment& moment, const View& view);

/// Where the timeline put which time.
struct TimeAxis {
  Rect rect;
  Nanos from{};
  Nanos span{};
};

TimeAxis draw_timeline_panel(Canvas& canvas, const Rect& rect, const Moment& moment, const View& view);
float timeline_panel_height(const format::Scenario& scenario);

void draw_caption_panel(Canvas& canvas, const Rect& rect, const Moment& moment);
float caption_panel_height(Canvas& canvas, float width, const Moment& moment);

}  // namespace heapbeat::scene
