#include "scene/picture.hpp"

#include "scene/panels.hpp"

namespace heapbeat::scene {

Camera draw_picture(Canvas& canvas, Rect rect, const Moment& moment, const View& view) {
  constexpr float gap = 0.45F;
  draw_caption_panel(canvas, rect.cut_bottom(caption_panel_height(canvas, rect.w, moment.caption)), moment.caption);
  rect.cut_bottom(gap);
  if (!moment.scenario.is_heap_only) {
    draw_threads_panel(canvas, rect.cut_right(rect.w * 0.375F), moment, view);
    rect.cut_right(gap);
  }
  return draw_heap_panel(canvas, rect, moment, view);
}

}  // namespace heapbeat::scene
