#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "scene/drawing/icons.hpp"
#include "scene/heap/entry_box.hpp"
#include "scene/heap/parts.hpp"
#include "scene/panels.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::scene {
namespace {

constexpr float output_height = 2.3F;

/// Whether the heap stays small enough for the whole run to have one layout.
bool has_known_peak(const Moment& moment) {
  return moment.overview.is_whole && moment.overview.peak_size <= 31 &&
         moment.state.heap.peak <= moment.overview.peak_size;
}

/// How many tree levels to leave room for. A shrinking heap keeps a spare one if it fits, so the layout stays steady.
float levels_to_draw(const Moment& moment, const Rect& area, EntrySize entry) {
  const int whole = TreeLayout::whole_levels(area, entry);
  const int fewest = std::max(2, std::min(whole, has_known_peak(moment) ? levels_of(moment.overview.peak_size) : 3));
  const trace::HeapState& heap = moment.state.heap;
  const auto size = static_cast<std::uint32_t>(heap.slots.size());
  const bool would_fold_it = size <= 31 && levels_of(size) == whole;
  const int levels = std::max(fewest, std::min(levels_of(heap.peak), levels_of(size) + (would_fold_it ? 0 : 1)));
  const bool gains_level =
      moment.is(Point::open_hole) && size == heap.peak && std::has_single_bit(size) && levels > fewest;
  return static_cast<float>(levels) - (gains_level ? 0.999F * (1 - moment.eased()) : 0);
}

/// The heap index that the current operation is working on, or `no_index`.
std::uint32_t focus_of(const Moment& moment) {
  if (moment.is(Point::settle) || moment.is(Point::vacate)) return moment.event->hole();
  return moment.state.heap.hole;
}

std::vector<std::uint32_t> slots_to_show(const Moment& moment, const View& view) {
  const auto size = static_cast<std::uint32_t>(moment.state.heap.slots.size());
  std::vector<std::uint32_t> wanted{std::max(size, 1U) - 1};
  if (moment.is(Point::lift_last) || moment.is(Point::grow)) wanted.push_back(size);
  std::uint32_t focus = focus_of(moment);
  if (focus == no_index && view.is_hovering_tree) focus = view.hovered;
  if (const Camera camera = view.camera; focus == no_index && camera.depth > 0) {
    focus = (1U << camera.depth) - 1 + static_cast<std::uint32_t>(std::ldexp(camera.centre, camera.depth));
  }
  if (focus == no_index) return wanted;
  for (const std::uint32_t index : {focus, focus > 0 ? parent_of(focus) : 0, 2 * focus + 1, 2 * focus + 2}) {
    if (index < size) wanted.push_back(index);
  }
  return wanted;
}

void draw_heap_title(Canvas& canvas, Rect row, const Moment& moment, const std::vector<std::uint32_t>& shown) {
  const Theme& theme = canvas.theme;
  const trace::HeapState& heap = moment.state.heap;
  canvas.explain(canvas.label_from(row, words::text("heap.title"), title_style(theme), 1.4F), "heap");
  const bool grows = moment.is(Point::grow);
  const std::string capacity =
      grows ? words::text("heap.grows", {{"k", moment.event->old_capacity()}, {"other", heap.capacity}})
            : std::to_string(heap.capacity);
  const Style style{grows ? theme.accent.strong : theme.quiet.strong, 1, grows ? Face::bold : Face::regular,
                    Align::right};
  const words::Blanks blanks{
      {"size", heap.slots.size()}, {"capacity", capacity}, {"count", moment.state.counts.compares}};
  const bool has_room = canvas.width(words::text("heap.size", blanks), style) <= row.w;
  canvas.explain(canvas.label_from(row, words::text(has_room ? "heap.size" : "heap.size_alone", blanks), style, 1.5F),
                 "capacity");
  if (const std::string compares = words::text("heap.compares", blanks);
      moment.scenario.is_heap_only && canvas.width(compares, style) <= row.w)
    canvas.explain(canvas.label_from(row, compares, {theme.quiet.strong, 1, Face::regular, Align::right}), "compares");

  const auto legend = [&](Icon icon, std::string_view term, Color color, auto applies) {
    const auto shows_it = [&](std::uint32_t index) {
      return heap.slots[index] != trace::no_task && applies(moment.state.tasks[heap.slots[index]]);
    };
    if (row.w < 6.5F || std::ranges::none_of(shown, shows_it)) return;
    draw_icon(canvas, icon, row.cut_left(1.1F).centre(), 0.8F, color);
    canvas.explain(canvas.label_from(row, words::text_for("legend", term), {color}), term);
  };
  legend(Icon::loop, "periodic", theme.running.strong, [](const auto& task) { return task.repeat != Repeat::once; });
  legend(Icon::cross, "cancelled", theme.danger.strong,
         [](const auto& task) { return task.status == Status::cancelled; });
}

/// Lines up the keys that have been extracted, the latest as far as they fit. Returns the place of the last.
Rect draw_output(Canvas& canvas, Rect row, const Moment& moment, EntrySize entry) {
  canvas.explain(row, "output");
  canvas.label_from(row, words::text("heap.output"), {canvas.theme.quiet.strong});
  std::span taken{moment.state.viewer.extracted};
  const float pitch = entry.key_width + 0.2F;
  taken = taken.last(std::min(taken.size(), static_cast<std::size_t>(row.w / pitch)));
  Rect place;
  for (const trace::TaskId& task : taken) {
    place = row.cut_left(pitch).inset(0.1F, 0.2F);
    const bool is_on_its_way = moment.is(Point::vacate) && moment.event->task == task && moment.progress < 1;
    if (!is_on_its_way) draw_entry(canvas, place, task, moment, Emphasis::none);
  }
  return place;
}

}  // namespace

Vec heap_panel_size(Canvas& canvas, const Moment& moment, int most_levels) {
  // The width of the keys changes as the clock goes on, and the layout must not.
  const trace::State none;
  const EntrySize entry = entry_size(canvas, {moment.scenario, moment.overview, none}, moment.overview.key_length);
  const int levels =
      std::clamp(moment.overview.is_whole ? levels_of(moment.overview.peak_size) : most_levels, 2, most_levels);
  const Vec tree = TreeLayout::size_for(levels, entry);
  const float output = moment.overview.has_extractions ? output_height : 0;
  const float array = entry.height + ArrayLayout::index_height;
  return panel_frame +
         Vec{std::max(tree.x, moment.scenario.is_heap_only ? 30.F : 15.5F), 0.95F + tree.y + array + output};
}

Camera draw_heap_panel(Canvas& canvas, const Rect& rect, const Moment& moment, const View& view) {
  const trace::HeapState& heap = moment.state.heap;
  const auto size = static_cast<std::uint32_t>(heap.slots.size());
  const EntrySize entry = entry_size(canvas, moment);
  Rect inside = canvas.panel(rect);
  const Rect title = inside.cut_top(title_height);
  inside.cut_top(0.3F);

  const Rect output =
      moment.overview.has_extractions ? draw_output(canvas, inside.cut_bottom(output_height), moment, entry) : Rect{};
  const std::uint32_t in_use = has_known_peak(moment) ? std::max(moment.overview.peak_size, 1U)
                                                      : std::min(std::max(heap.peak, 7U), 2 * size + 7);
  const ArrayLayout array{inside, heap.capacity, in_use, entry, slots_to_show(moment, view)};
  inside.cut_bottom(0.6F);
  const std::uint32_t focus = focus_of(moment);
  const bool stays = focus != no_index || view.is_camera_chosen;
  TreeLayout tree{inside, levels_to_draw(moment, inside, entry), entry, stays ? view.camera : Camera{}};
  if (focus != no_index && view.follows_sift) tree.follow(focus);

  canvas.target({Target::Kind::tree, inside});
  draw_heap_title(canvas, title, moment, tree.shown(size));
  if (size == 0 && !moment.is(Point::vacate)) {
    canvas.label(inside, words::text("heap.empty"), {canvas.theme.quiet.strong, 1.2F, Face::regular, Align::centre});
  }
  FreeSpace space{tree.area()};
  draw_tree(canvas, tree, moment, view, space);
  draw_array(canvas, array, moment, view);
  const auto& extracted = moment.state.viewer.extracted;
  const bool is_extracting = moment.is(Point::vacate) && output.w > 0 && extracted.back() == moment.event->task;
  if (is_extracting && moment.progress < 1)
    draw_entry(canvas, mix(tree.node(0), output, moment.eased()), extracted.back(), moment, Emphasis::held);
  if (!is_extracting && tree.shows(focus)) draw_sift(canvas, tree, array, moment, space);
  return tree.camera();
}

}  // namespace heapbeat::scene
