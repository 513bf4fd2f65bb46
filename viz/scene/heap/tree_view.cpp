#include <algorithm>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "scene/heap/entry_box.hpp"
#include "scene/heap/parts.hpp"
#include "words/catalogue.hpp"
#include "words/comparison.hpp"

namespace heapbeat::scene {
namespace {

Pen edge_pen(std::uint32_t child, const Moment& moment, const View& view, const Theme& theme) {
  const std::uint32_t parent = parent_of(child);
  if (child == view.hovered || parent == view.hovered) return {theme.link.strong, 0.18F};
  const trace::Event* event = moment.event;
  const bool is_sifting = event && trace::row_of(event->point).other == trace::OtherIs::partner;
  const bool is_used = is_sifting && std::max(event->hole(), event->partner()) == child;
  return is_used ? Pen{theme.accent.strong, 0.22F} : Pen{theme.edge, 0.09F};
}

void draw_edge(Canvas& canvas, const TreeLayout& tree, std::uint32_t child, Pen pen, FreeSpace& space) {
  const Rect above = tree.node(parent_of(child));
  const Rect below = tree.node(child);
  const Vec to{below.centre().x, below.y};
  if (!tree.shows(parent_of(child))) {
    const Vec way = above.centre() - to;
    return canvas.dashed_line(to, to + way * (0.6F / std::max(way.length(), 0.6F)), pen);
  }
  const Vec from{std::clamp(to.x, above.centre().x - above.w / 5, above.centre().x + above.w / 5), above.bottom()};
  canvas.line({from, to}, pen);
  space.avoid(from, to);
}

void draw_wedge(Canvas& canvas, const Rect& rect, std::uint32_t index, std::uint32_t count) {
  const float top = rect.w * 0.18F;
  const float middle = rect.centre().x;
  canvas.polygon(
      {{middle - top, rect.y}, {middle + top, rect.y}, {rect.right(), rect.bottom()}, {rect.x, rect.bottom()}},
      canvas.theme.quiet.soft);
  Rect inside = rect;
  canvas.label(inside.cut_bottom(1.1F), words::text("heap.folded", {{"count", count}}),
               {canvas.theme.quiet.strong, 1, Face::bold, Align::centre});
  canvas.target({Target::Kind::folded, rect, index});
}

/// Draws the path from the root to `top` as text: the root, then as many of the nearest ancestors as fit.
void draw_path(Canvas& canvas, const TreeLayout& tree, std::uint32_t top, const Moment& moment) {
  const Style style{canvas.theme.quiet.strong, 1, Face::mono, Align::centre};
  const auto link = [&](std::uint32_t index) {
    const trace::TaskId task = moment.state.heap.slots[index];
    return fmt::format("[{}] {} › ", index,
                       task == trace::no_task ? words::text("heap.hole") : moment.naming().key(task));
  };
  const std::string start = words::text("heap.path") + " " + link(0);
  std::string rest = fmt::format("[{}]", top);
  for (std::uint32_t index = parent_of(top); index > 0; index = parent_of(index)) {
    const bool fits = canvas.width(fmt::format("{}{}{}", start, link(index), rest), style) + 2 < tree.path_strip().w;
    rest.insert(0, fits ? link(index) : "… › ");
    if (!fits) break;
  }
  canvas.explain(canvas.label(tree.path_strip(), start + rest, style), "path");
}

void draw_head_note(Canvas& canvas, const TreeLayout& tree, const Moment& moment, FreeSpace& space) {
  const trace::HeapState& heap = moment.state.heap;
  if (!tree.shows(0)) return;
  const Rect root = tree.node(0);
  const Rect room{root.right() + 0.7F, root.y, std::min(10.F, tree.area().right() - root.right() - 0.7F),
                  std::min(1.4F, root.h)};
  // The place is kept even while nothing is written there, so that the held key does not jump.
  space.block(room);
  if (heap.slots.empty() || heap.hole != no_index || awaited_index(moment) != no_index) return;
  const Nanos delay = moment.state.tasks[heap.slots[0]].due - moment.now;
  std::string_view key = delay > Nanos{}    ? "heap.head_due_in"
                         : delay == Nanos{} ? "heap.head_due"
                                            : "heap.head_overdue";
  if (moment.scenario.is_heap_only)
    key = moment.scenario.without.has(Rule::sift_up_on_remove) ? "heap.head" : "heap.head_least";
  std::string note = words::text(key, {{"time", moment.naming().time(std::chrono::abs(delay))}});
  if (canvas.fonts.width(note, Face::bold) > room.w) note = words::text("heap.head");
  if (canvas.fonts.width(note, Face::bold) > room.w) return;
  canvas.explain(canvas.label(room, note, {canvas.theme.leader.strong, 1, Face::bold}), "head");
}

}  // namespace

void draw_tree(Canvas& canvas, const TreeLayout& tree, const Moment& moment, const View& view, FreeSpace& space) {
  const std::vector<trace::TaskId>& slots = moment.state.heap.slots;
  const auto size = static_cast<std::uint32_t>(slots.size());
  const std::vector<std::uint32_t> shown = tree.shown(size);
  for (const std::uint32_t index : shown) {
    if (level_of(index) > tree.camera().depth)
      draw_edge(canvas, tree, index, edge_pen(index, moment, view, canvas.theme), space);
  }
  for (const std::uint32_t index : shown) {
    const Rect node = tree.node(index);
    if (slots[index] == trace::no_task || index == awaited_index(moment)) {
      const bool is_still = moment.progress >= 1 || moment.is(Point::open_hole) || words::is_comparison(*moment.event);
      draw_hole(canvas, node, is_still && node.w > 2.4F);
    } else {
      draw_entry(canvas, node, slots[index], moment, emphasis_of(index, moment, view.hovered));
    }
    const Rect label = tree.index_label(index);
    if (label.y > node.bottom() && !tree.is_in_last_row(index))
      canvas.box(label, 0, canvas.theme.paper);  // over the edges
    canvas.label(label, fmt::format("[{}]", index), {canvas.theme.quiet.strong, tree.index_size(), Face::mono});
    canvas.target({Target::Kind::entry, node, index});
    space.block(node);
    space.block(label);
    if (const std::uint32_t count = tree.is_in_last_row(index) ? count_below(index, size) : 0; count > 0) {
      draw_wedge(canvas, tree.wedge(index), index, count);
      space.block(tree.wedge(index));
    }
  }
  if (tree.camera().depth > 0 && !shown.empty()) draw_path(canvas, tree, shown.front(), moment);
  draw_head_note(canvas, tree, moment, space);
}

}  // namespace heapbeat::scene
