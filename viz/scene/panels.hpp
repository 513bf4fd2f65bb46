#pragma once

// Each panel has a natural size, at which its text is as large as ordinary text, and a function that draws it.

#include "scene/drawing/canvas.hpp"
#include "scene/moment.hpp"
#include "scene/view.hpp"

namespace heapbeat::scene {

inline constexpr float title_height = 1.5F;

/// What a panel's frame and title take of its size.
inline constexpr Vec panel_frame{1.2F, 0.7F + title_height};

inline Style title_style(const Theme& theme) { return {theme.quiet.strong, 1, Face::bold}; }

inline Tint tint_of_task(trace::TaskId task, const Moment& moment, const Theme& theme) {
  return theme.task(moment.naming().colour(task));
}

/// Returns the camera that was used, which may differ from the view's because it follows a sift.
/// Draw it after the threads, since tasks travel to and from their cards.
Camera draw_heap_panel(Canvas& canvas, const Rect& rect, const Moment& moment, const View& view);
Vec heap_panel_size(Canvas& canvas, const Moment& moment, int most_levels);

void draw_threads_panel(Canvas& canvas, const Rect& rect, const Moment& moment);
Vec threads_panel_size(const Overview& overview);

void draw_program_panel(Canvas& canvas, const Rect& rect, const Moment& moment);
Vec program_panel_size(const Overview& overview);

/// The executor's outline, or its C++.
void draw_code_panel(Canvas& canvas, const Rect& rect, const Moment& moment, const View& view);
Vec code_panel_size(const Moment& moment, const View& view);

/// Maps time to the screen: `rect` covers the times from `from` to `from + span`.
struct TimeAxis {
  Rect rect;
  Nanos from{};
  Nanos span{};
};

/// With `has_cards`, each lane begins with its thread's role, in place of the threads panel.
TimeAxis draw_timeline_panel(Canvas& canvas, const Rect& rect, const Moment& moment, const View& view, bool has_cards);
Vec timeline_panel_size(const Overview& overview, bool is_subject, bool has_cards);

/// The pinned goal or question, the caption, and any choices. It takes its room off the bottom of `page`.
void draw_captions(Canvas& canvas, Rect& page, const Moment& moment);

}  // namespace heapbeat::scene
