#include "scene/picture.hpp"

#include <algorithm>

#include "scene/layout.hpp"

namespace heapbeat::scene {

Drawn draw_panels(Canvas& canvas, const Rect& rect, const Moment& moment, const View& view) {
  std::vector<Placed> panels = lay_out(canvas, rect, moment, view);
  std::ranges::stable_partition(panels, [](const Placed& it) { return it.panel != Panel::heap; });
  const bool has_cards =
      !std::ranges::contains(panels, Panel::threads, &Placed::panel) && !view.hidden[code(Panel::threads)];
  Drawn drawn{view.camera};
  for (const Placed& placed : panels) {
    const Canvas::Zoom zoom{canvas, placed.zoom};
    const Rect own = placed.rect.scaled(1 / placed.zoom);
    switch (placed.panel) {
      case Panel::heap: drawn.camera = draw_heap_panel(canvas, own, moment, view); break;
      case Panel::threads: draw_threads_panel(canvas, own, moment); break;
      case Panel::code: draw_code_panel(canvas, own, moment, view); break;
      case Panel::program: draw_program_panel(canvas, own, moment); break;
      case Panel::timeline:
        drawn.axis = draw_timeline_panel(canvas, own, moment, view, has_cards);
        drawn.axis.rect = drawn.axis.rect.scaled(placed.zoom);
    }
  }
  return drawn;
}

Drawn draw_picture(Canvas& canvas, Rect rect, const Moment& moment, const View& view) {
  draw_captions(canvas, rect, moment);
  return draw_panels(canvas, rect, moment, view);
}

Drawn draw_side_by_side(Canvas& canvas, Rect rect, const std::array<HeadedMoment, 2>& sides, const View& view) {
  const auto draw_side = [&](Rect half, const HeadedMoment& side, const View& its_view) {
    canvas.label(half.cut_top(1.6F), side.heading, {canvas.theme.accent.strong, 1.15F, Face::bold, Align::centre});
    return draw_picture(canvas, half, side.moment, its_view);
  };
  // The headings say how the two programs differ, and the room is better spent on what comes of it.
  View half_view = view;
  half_view.hidden[code(Panel::program)] = half_view.hidden[code(Panel::code)] = true;
  const bool is_upright = rect.h > rect.w;
  Drawn left = draw_side(is_upright ? rect.cut_top(rect.h / 2 - panel_gap) : rect.cut_left(rect.w / 2 - panel_gap),
                         sides[0], half_view);
  is_upright ? rect.cut_top(2 * panel_gap) : rect.cut_left(2 * panel_gap);
  half_view.time_zoom = {left.axis.span, left.axis.from};
  draw_side(rect, sides[1], half_view);
  return left;
}

}  // namespace heapbeat::scene
