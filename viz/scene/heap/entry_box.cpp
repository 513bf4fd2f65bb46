#include "scene/heap/entry_box.hpp"

#include <ranges>
#include <string>

#include "scene/drawing/icons.hpp"
#include "scene/drawing/wrapping.hpp"
#include "scene/heap/tree_layout.hpp"
#include "trace/invariants.hpp"
#include "words/catalogue.hpp"
#include "words/comparison.hpp"

namespace heapbeat::scene {
namespace {

constexpr float entry_padding = 0.17F;

struct Look {
  Color fill;
  Pen outline;
  Color key;
  Color label;
};

Look look_of(Emphasis emphasis, bool is_cancelled, const Theme& theme) {
  const Color key = is_cancelled ? theme.quiet.strong : theme.ink;
  switch (emphasis) {
    case Emphasis::noticed: return {theme.paper, {theme.accent.strong, 0.14F}, key, theme.quiet.strong};
    case Emphasis::chosen: return {theme.accent.soft, {theme.accent.strong, 0.18F}, key, theme.ink};
    case Emphasis::held: return {theme.accent.strong, {}, theme.paper, theme.paper};
    case Emphasis::wrong: return {theme.danger.soft, {theme.danger.strong, 0.26F}, theme.danger.strong, theme.ink};
    case Emphasis::hovered: return {theme.link.soft, {theme.link.strong, 0.2F}, key, theme.ink};
    case Emphasis::related: return {theme.paper, {theme.link.strong, 0.16F}, key, theme.quiet.strong};
    case Emphasis::none: break;
  }
  return {
      is_cancelled ? theme.quiet.soft : theme.paper, {is_cancelled ? theme.edge : theme.ink}, key, theme.quiet.strong};
}

std::string key_that_fits(Canvas& canvas, trace::TaskId task, const Moment& moment, float room) {
  std::string key = moment.naming().key(task);
  if (moment.scenario.is_heap_only) return key;
  // Round the time rather than shrink it, so that it is legible on a projector. Comparisons show the full value.
  constexpr Style legible{.size = 0.88F, .face = Face::bold};
  for (int decimals = 2; decimals >= 0 && canvas.width(key, legible) > room; --decimals) {
    key = words::rounded_time(moment.state.tasks[task].due, decimals);
  }
  return key;
}

void draw_badge(Canvas& canvas, Icon icon, Vec corner, float size, Color color) {
  canvas.box(Rect::around(corner, size, size), size / 2, color);
  draw_icon(canvas, icon, corner, size * 0.7F, canvas.theme.paper);
}

/// The task to highlight for an event that is not a heap operation, or `no_task`.
trace::TaskId subject_of(const trace::Event& event, const trace::State& state) {
  if (event.point == Point::head_unchanged) return state.threads[event.thread].subject;
  if (event.point == Point::begin_step) return event.task;
  const bool is_executors = trace::is_from_executor(event.point) && !trace::is_from_heap(event.point);
  return is_executors && trace::row_of(event.point).has_task ? event.task : trace::no_task;
}

}  // namespace

Emphasis emphasis_of(std::uint32_t index, const Moment& moment, std::uint32_t hovered) {
  if (index == hovered) return Emphasis::hovered;
  if (hovered != no_index &&
      ((index > 0 && parent_of(index) == hovered) || (hovered > 0 && parent_of(hovered) == index))) {
    return Emphasis::related;
  }
  if (!moment.choices.empty()) return moment.offers(Choice::Kind::entry, index) ? Emphasis::related : Emphasis::none;
  if (!moment.event) return Emphasis::none;
  const trace::Event& event = *moment.event;
  switch (event.point) {
    case Point::broken: {
      const trace::TaskId task = moment.state.heap.slots[index];
      const bool is_second = names_second_task(event.invariant()) && task == event.culprit();
      return task == event.task || is_second ? Emphasis::wrong : Emphasis::none;
    }
    case Point::compare_children:
      if (index == words::sibling_of(event.partner())) return Emphasis::noticed;
      [[fallthrough]];
    case Point::compare_parent:
    case Point::compare_child: return index == event.partner() ? Emphasis::chosen : Emphasis::none;
    case Point::move_parent_down:
    case Point::move_child_up:
    case Point::settle: return index == event.hole() ? Emphasis::chosen : Emphasis::none;
    default:
      return moment.state.heap.slots[index] == subject_of(event, moment.state) ? Emphasis::chosen : Emphasis::none;
  }
}

void draw_entry(Canvas& canvas, const Rect& rect, trace::TaskId task, const Moment& moment, Emphasis emphasis) {
  const trace::TaskState& state = moment.state.tasks[task];
  const bool is_cancelled = state.status == Status::cancelled;
  const Look look = look_of(emphasis, is_cancelled, canvas.theme);
  canvas.box(rect, rect.h * 0.18F, look.fill, look.outline);

  Rect inside = rect.inset(entry_padding, rect.h * 0.06F);
  const std::string key = key_that_fits(canvas, task, moment, inside.w);
  std::string label = moment.naming().label(task);
  if (label.starts_with(key + '#')) label.erase(0, key.size());
  if (label != key && inside.h > 2.2F * smallest_text) {
    const Rect row = inside.cut_bottom(std::max(inside.h * 0.42F, smallest_text + 0.04F));
    canvas.label(row, label, {look.label, row.h * 0.74F, Face::regular, Align::centre});
  }
  const float key_size = std::min({inside.h * 0.88F, rect.h * 0.54F, rect.w * 0.48F});
  const Rect drawn = canvas.label(inside, key, {look.key, key_size, Face::bold, Align::centre});

  const float badge = std::clamp(rect.h * 0.34F, 0.7F, 1.15F);
  const Vec corner{rect.right() - badge * 0.3F, rect.y - badge * 0.12F};
  if (is_cancelled) {
    canvas.line({{drawn.x - 0.1F, drawn.centre().y}, {drawn.right() + 0.1F, drawn.centre().y}}, {look.key, 0.09F});
    draw_badge(canvas, Icon::cross, corner, badge, canvas.theme.danger.strong);
  } else if (state.repeat != Repeat::once) {
    draw_badge(canvas, Icon::loop, corner, badge, canvas.theme.running.strong);
  }
}

void draw_hole(Canvas& canvas, const Rect& rect, bool is_named) {
  const Color color = canvas.theme.accent.strong;
  canvas.dashed_box(rect, {color, 0.13F});
  if (is_named)
    canvas.label(rect.inset(0.2F, 0), words::text("heap.hole"), {color, rect.h * 0.34F, Face::regular, Align::centre});
}

float label_room(Canvas& canvas, const format::Scenario& scenario) {
  constexpr int names_looked_at = 64;
  constexpr float label_size = 0.85F;
  constexpr float most = 9;
  float widest = 0;
  for (const std::string& name : scenario.names | std::views::take(names_looked_at)) {
    widest =
        std::max(widest, canvas.fonts.width(fitting_start(canvas.fonts, name, Face::regular, most), Face::regular));
  }
  return widest * label_size + 4 * entry_padding;
}

}  // namespace heapbeat::scene
