#pragma once

#include "scene/drawing/canvas.hpp"
#include "scene/moment.hpp"
#include "scene/view.hpp"

namespace heapbeat::scene {

inline constexpr float title_height = 1.5F;

inline Style title_style(const Theme& theme) { return {theme.quiet.strong, 0.95F, Face::bold}; }

/// Returns the camera that was used, which may differ from the view's because it follows a sift.
Camera draw_heap_panel(Canvas& canvas, const Rect& rect, const Moment& moment, const View& view);

/// The height needed to show 7 entries unfolded, or 3 if the scenario stays that small. It is constant during a run.
float least_heap_panel_height(const format::Scenario& scenario);

void draw_threads_panel(Canvas& canvas, const Rect& rect, const Moment& moment);

/// Estimates the thread count as scripts plus the largest core pool size, so panels keep their size during a run.
std::size_t expected_threads(const format::Scenario& scenario);

float threads_panel_height(const format::Scenario& scenario);

void draw_code_panel(Canvas& canvas, const Rect& rect, const Moment& moment, const View& view);

/// Maps time to the screen: `rect` covers the times from `from` to `from + span`.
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
