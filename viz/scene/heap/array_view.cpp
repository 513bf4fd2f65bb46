#include <string>

#include "scene/heap/entry_box.hpp"
#include "scene/heap/parts.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::scene {
namespace {

void draw_unused_slot(Canvas& canvas, const ArrayLayout::Cell& cell, const Moment& moment) {
  const Theme& theme = canvas.theme;
  if (moment.is(Point::grow) && cell.index >= moment.event->old_capacity()) {
    const float grown = moment.eased();
    canvas.box({cell.rect.x, cell.rect.y, cell.rect.w * grown, cell.rect.h}, 0.3F, theme.accent.soft,
               {theme.accent.strong});
  } else {
    canvas.box(cell.rect, 0.3F, theme.quiet.soft, {theme.rule});
  }
  canvas.explain(cell.rect, "capacity");
}

}  // namespace

void draw_array(Canvas& canvas, const ArrayLayout& array, const Moment& moment, const View& view) {
  const std::vector<trace::TaskId>& slots = moment.state.heap.slots;
  const Style faint{canvas.theme.quiet.strong, 1, Face::mono, Align::centre};
  for (const ArrayLayout::Cell& cell : array.cells()) {
    if (cell.index == no_index) {
      const std::uint32_t next = &cell == array.cells().data() ? 0 : std::prev(&cell)->index + 1;
      const std::string rest = words::text("heap.free", {{"count", moment.state.heap.capacity - next}});
      const bool is_free = &cell == &array.cells().back() && next >= slots.size() &&
                           canvas.fonts.width(rest, Face::regular) <= cell.rect.w;
      canvas.label(cell.rect, is_free ? rest : "…", {faint.color, 1, Face::regular, Align::centre});
      continue;
    }
    if (cell.index >= slots.size()) {
      draw_unused_slot(canvas, cell, moment);
    } else if (slots[cell.index] == trace::no_task || cell.index == awaited_index(moment)) {
      draw_hole(canvas, cell.rect, false);
    } else {
      draw_entry(canvas, cell.rect, slots[cell.index], moment, emphasis_of(cell.index, moment, view.hovered));
    }
    if (cell.index < slots.size()) canvas.target({Target::Kind::entry, cell.rect, cell.index});
    canvas.label({cell.rect.x, cell.rect.bottom(), cell.rect.w, ArrayLayout::index_height}, std::to_string(cell.index),
                 faint);
  }
}

}  // namespace heapbeat::scene
