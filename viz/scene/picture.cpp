#include "scene/picture.hpp"

#include <algorithm>

namespace heapbeat::scene {
namespace {

constexpr float panel_gap = 0.45F;
constexpr float lowest_code_panel = 6.5F;
constexpr float lowest_threads_panel = 6.4F;
constexpr float lowest_timeline_panel = 6.5F;

/// A panel with an empty rectangle is not drawn.
struct Places {
  Rect heap;
  Rect threads;
  Rect code;
  Rect timeline;
};

Rect with_gap(Rect& rest, Rect (Rect::*cut)(float), float size) {
  const Rect strip = (rest.*cut)(size);
  (rest.*cut)(panel_gap);
  return strip;
}

/// Puts the threads panel above the code panel, and drops the code panel if there is no room for both.
void place_column(Places& places, Rect column, bool has_threads, bool has_code, float threads_height) {
  if (has_threads) {
    const float height = std::min(threads_height, std::max(column.h * 0.58F, 9.F));
    has_code = has_code && column.h - height >= lowest_code_panel;
    places.threads = with_gap(column, &Rect::cut_top, has_code ? height : column.h);
  }
  if (has_code) places.code = column;
}

bool is_shown(Panel panel, const format::Scenario& scenario, const View& view) {
  const auto exists = [&](Panel it) { return !scenario.is_heap_only || it == Panel::heap || it == Panel::code; };
  if (view.maximised && exists(*view.maximised)) return panel == view.maximised;
  return exists(panel) && !view.hidden[code(panel)];
}

}  // namespace

Drawn draw_picture(Canvas& canvas, Rect rect, const Moment& moment, const View& view) {
  const auto shows = [&](Panel panel) { return is_shown(panel, moment.scenario, view); };
  const bool is_narrow = rect.w < 1.4F * rect.h;
  const bool has_column = shows(Panel::threads) || shows(Panel::code);
  const bool has_top = shows(Panel::heap) || has_column;

  Places places;
  // With large text, not every panel fits. The heap and the caption get their space first, then the threads.
  const float heap_height = shows(Panel::heap) ? least_heap_panel_height(moment.scenario) + panel_gap : 0;
  const float caption_height =
      std::min(caption_panel_height(canvas, rect.w, moment), std::max(rect.h - heap_height, 3.F));
  const bool has_threads_below = is_narrow && shows(Panel::threads) && shows(Panel::heap);
  const float spare =
      rect.h - heap_height - caption_height - panel_gap - (has_threads_below ? lowest_threads_panel + panel_gap : 0);
  if (shows(Panel::timeline) && has_top && rect.h > 28 && spare >= lowest_timeline_panel) {
    places.timeline = with_gap(rect, &Rect::cut_bottom, std::min(spare, timeline_panel_height(moment.scenario)));
  }
  const Rect caption = with_gap(rect, &Rect::cut_bottom, caption_height);
  const float threads_height = threads_panel_height(moment.scenario);
  if (!has_top && shows(Panel::timeline)) {
    places.timeline = rect;
  } else if (!shows(Panel::heap)) {
    place_column(places, rect, shows(Panel::threads), shows(Panel::code), threads_height);
  } else {
    const float height_below = std::min({threads_height * 0.86F, rect.h * 0.45F, rect.h - heap_height});
    if (has_threads_below && height_below > lowest_threads_panel - 0.01F) {
      places.threads = with_gap(rect, &Rect::cut_bottom, height_below);
    } else if (!is_narrow && has_column) {
      const float width = std::max(rect.w * (shows(Panel::threads) ? 0.375F : 0.33F), std::min(22.F, rect.w / 2));
      place_column(places, with_gap(rect, &Rect::cut_right, width), shows(Panel::threads), shows(Panel::code),
                   threads_height);
    }
    places.heap = rect;
  }

  Drawn drawn{view.camera};
  draw_caption_panel(canvas, caption, moment);
  if (places.timeline.h > 0) drawn.axis = draw_timeline_panel(canvas, places.timeline, moment, view);
  if (places.threads.h > 0) draw_threads_panel(canvas, places.threads, moment);
  if (places.code.h > 0) draw_code_panel(canvas, places.code, moment, view);
  if (places.heap.h > 0) drawn.camera = draw_heap_panel(canvas, places.heap, moment, view);
  return drawn;
}

Drawn draw_side_by_side(Canvas& canvas, Rect rect, const std::array<HeadedMoment, 2>& sides, const View& view) {
  const auto draw_side = [&](Rect half, const HeadedMoment& side, const View& its_view) {
    canvas.label(half.cut_top(1.6F), side.heading, {canvas.theme.accent.strong, 1.15F, Face::bold, Align::centre});
    return draw_picture(canvas, half, side.moment, its_view);
  };
  Drawn left = draw_side(rect.cut_left(rect.w / 2 - panel_gap), sides[0], view);
  rect.cut_left(2 * panel_gap);
  View same_times = view;
  same_times.time_zoom = {left.axis.span, left.axis.from};
  draw_side(rect, sides[1], same_times);
  return left;
}

}  // namespace heapbeat::scene
