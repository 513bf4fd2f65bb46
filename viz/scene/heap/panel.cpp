#include <algorithm>
#include <string>
#include <vector>

#include "scene/drawing/icons.hpp"
#include "scene/heap/entry_box.hpp"
#include "scene/heap/parts.hpp"
#include "scene/panels.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::scene {
namespace {

/// How many tree levels to leave room for. A shrinking heap keeps a spare one if it fits, so the layout stays steady.
float levels_to_draw(const Moment& moment, const Rect& area) {
  const int fewest = area.h < 10 ? 2 : 3;
  const trace::HeapState& heap = moment.state.heap;
  const auto size = static_cast<std::uint32_t>(heap.slots.size());
  const bool would_fold_it = size <= 7 && levels_of(size) >= TreeLayout::whole_levels(area);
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
  const Style style{grows ? theme.accent.strong : theme.quiet.strong, 0.95F, grows ? Face::bold : Face::regular,
                    Align::right};
  canvas.explain(
      canvas.label_from(row, words::text("heap.size", {{"size", heap.slots.size()}, {"capacity", capacity}}), style),
      "capacity");

  const auto legend = [&](Icon icon, std::string_view term, Color color, auto applies) {
    const auto shows_it = [&](std::uint32_t index) {
      return heap.slots[index] != trace::no_task && applies(moment.state.tasks[heap.slots[index]]);
    };
    if (row.w < 6 || std::ranges::none_of(shown, shows_it)) return;
    draw_icon(canvas, icon, row.cut_left(1.1F).centre(), 0.8F, color);
    canvas.explain(canvas.label_from(row, words::text_for("legend", term), {color, 0.85F}), term);
  };
  legend(Icon::loop, "periodic", theme.running.strong, [](const auto& task) { return task.repeat != Repeat::once; });
  legend(Icon::cross, "cancelled", theme.danger.strong,
         [](const auto& task) { return task.status == Status::cancelled; });
}

}  // namespace

float least_heap_panel_height(const format::Scenario& scenario) {
  constexpr float title_and_array = 6.1F;
  constexpr std::size_t steps_looked_at = 100;
  const auto adds_many = [](const format::Step& step) { return step.verb == format::Verb::repeat; };
  const auto adds_one = [](const format::Step& step) {
    return step.verb == format::Verb::schedule || step.verb == format::Verb::insert;
  };
  const auto does_steps = [](const format::TaskOptions& task) { return !task.does.empty(); };
  const bool stays_small =
      scenario.steps.size() <= steps_looked_at && std::ranges::none_of(scenario.steps, adds_many) &&
      std::ranges::none_of(scenario.task_options, does_steps) && std::ranges::count_if(scenario.steps, adds_one) <= 3;
  return title_and_array + TreeLayout::height_for(stays_small ? 2 : 3);
}

Camera draw_heap_panel(Canvas& canvas, const Rect& rect, const Moment& moment, const View& view) {
  const trace::HeapState& heap = moment.state.heap;
  const auto size = static_cast<std::uint32_t>(heap.slots.size());
  // In a long run, task labels end in numbers of several digits, which need extra width.
  const std::size_t tasks = moment.state.tasks.size();
  const float numbers = tasks < 100 ? 0 : 0.5F * static_cast<float>(std::to_string(tasks).size() + 1);
  const float room = label_room(canvas, moment.scenario) + numbers;
  Rect inside = canvas.panel(rect);
  const Rect title = inside.cut_top(title_height);
  inside.cut_top(0.3F);

  const std::uint32_t in_use = std::min(std::max(heap.peak, 7U), 2 * size + 7);
  const ArrayLayout array{inside, heap.capacity, in_use, room, slots_to_show(moment, view)};
  inside.cut_bottom(0.6F);
  TreeLayout tree{inside, levels_to_draw(moment, inside), room, view.camera};
  if (const std::uint32_t focus = focus_of(moment); focus != no_index && view.follows_sift) tree.follow(focus);

  canvas.target({Target::Kind::tree, inside});
  draw_heap_title(canvas, title, moment, tree.shown(size));
  if (size == 0 && !moment.is(Point::vacate)) {
    canvas.label(inside, words::text("heap.empty"), {canvas.theme.quiet.strong, 1.2F, Face::regular, Align::centre});
  }
  FreeSpace space{tree.area()};
  draw_tree(canvas, tree, moment, view, space);
  draw_array(canvas, array, moment, view);
  if (tree.shows(focus_of(moment))) draw_sift(canvas, tree, array, moment, space);
  return tree.camera();
}

}  // namespace heapbeat::scene
