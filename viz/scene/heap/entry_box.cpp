#include "scene/heap/entry_box.hpp"

#include <algorithm>
#include <ranges>
#include <string>

#include "scene/drawing/icons.hpp"
#include "scene/drawing/wrapping.hpp"
#include "scene/heap/tree_layout.hpp"
#include "scene/panels.hpp"
#include "support/utf8.hpp"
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

Look look_of(Emphasis emphasis, bool is_cancelled, Tint own, const Theme& theme) {
  const Color key = is_cancelled ? theme.quiet.strong : theme.ink;
  switch (emphasis) {
    case Emphasis::noticed: return {theme.paper, {theme.accent.strong, 0.14F}, key, own.strong};
    case Emphasis::chosen: return {theme.accent.soft, {theme.accent.strong, 0.22F}, key, own.strong};
    case Emphasis::held:
      return {own.strong == theme.ink ? theme.accent.strong : own.strong, {}, theme.paper, theme.paper};
    case Emphasis::wrong: return {theme.danger.soft, {theme.danger.strong, 0.26F}, theme.danger.strong, own.strong};
    case Emphasis::hovered: return {theme.link.soft, {theme.link.strong, 0.2F}, key, own.strong};
    case Emphasis::related: return {theme.paper, {theme.link.strong, 0.16F}, key, own.strong};
    case Emphasis::none: break;
  }
  return {is_cancelled ? theme.quiet.soft : theme.paper, {own.strong, 0.11F}, key, own.strong};
}

/// How many bytes at the start of `label` it shares with some other task's.
std::size_t shared_start(const std::string& label, const format::Scenario& scenario) {
  std::size_t longest = !label.contains('#') ? 0 : label.find('#');
  for (const std::string& name : scenario.names | std::views::take(64)) {
    if (name != label) longest = std::max<std::size_t>(longest, std::ranges::mismatch(label, name).in1 - label.begin());
  }
  return longest;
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
  if (!moment.choices.empty())
    return moment.has_choice(Choice::Kind::entry, index) ? Emphasis::related : Emphasis::none;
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
  const Look look = look_of(emphasis, is_cancelled, tint_of_task(task, moment, canvas.theme), canvas.theme);
  canvas.box(rect, rect.h * 0.18F, look.fill, look.outline);

  Rect inside = rect.inset(entry_padding, rect.h * 0.06F);
  const std::string key = moment.naming().key(task);
  std::string label = moment.naming().label(task);
  label = label == key || label.starts_with(key + '#') ? label.substr(key.size())
                                                       : name_that_fits(canvas, task, moment, inside.w, Face::regular);
  if (!label.empty() && inside.h >= 2.05F) {
    const Rect row = inside.cut_bottom(std::max(inside.h * 0.42F, 1.02F));
    canvas.label(row, label, {look.label, std::max(1.F, row.h * 0.74F), Face::regular, Align::centre});
  }
  const float key_size = std::max(1.F, std::min({inside.h * 0.88F, rect.h * 0.54F, rect.w * 0.48F}));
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
    canvas.label(rect.inset(0.2F, 0), words::text("heap.hole"),
                 {color, std::max(1.F, rect.h * 0.34F), Face::regular, Align::centre});
}

std::string name_that_fits(Canvas& canvas, trace::TaskId task, const Moment& moment, float room, Face face) {
  constexpr std::string_view ellipsis = "…";
  std::string label = moment.naming().label(task);
  std::string_view rest = label;
  const auto fits = [&] { return fitting_start(canvas.fonts, rest, face, room).size() == rest.size(); };
  if (fits()) return label;
  room -= canvas.fonts.width(ellipsis, face);
  const std::string_view start = fitting_start(canvas.fonts, rest, face, room);
  const std::size_t shared = shared_start(label, moment.scenario);
  if (start.size() > shared) return character_count(start) < 2 ? "" : std::string{start}.append(ellipsis);
  // Drop the start instead, as far as need be, but not past the first character that differs.
  while (!rest.empty() && !fits() && label.size() - rest.size() < shared) take_character(rest);
  if (!fits() && rest.starts_with('#')) return std::string{rest};  // a number needs no ellipsis, and is no use if cut
  const std::string_view middle =
      fits() ? rest : fitting_start(canvas.fonts, rest, face, room - canvas.fonts.width(ellipsis, face));
  return middle.empty() ? "" : std::string{ellipsis}.append(middle).append(fits() ? "" : ellipsis);
}

EntrySize entry_size(Canvas& canvas, const Moment& moment, std::size_t characters) {
  constexpr int looked_at = 32;
  constexpr float widest_name = 8;
  constexpr float margins = 2 * entry_padding + 0.4F;
  const words::Naming naming = moment.naming();
  const std::vector<trace::TaskId>& slots = moment.state.heap.slots;
  // Counting characters rather than measuring them keeps the width still while the digits change.
  const auto note = [&](trace::TaskId task) {
    if (task != trace::no_task) characters = std::max(characters, naming.key(task).size());
  };
  std::ranges::for_each(slots | std::views::take(looked_at), note);
  std::ranges::for_each(slots | std::views::reverse | std::views::take(looked_at), note);
  note(moment.state.heap.key);
  const float key_width = 0.64F * static_cast<float>(characters) + margins;

  float label = 0;
  for (const std::string& name : moment.scenario.names | std::views::take(looked_at))
    label = std::max(label,
                     canvas.fonts.width(fitting_start(canvas.fonts, name, Face::regular, widest_name), Face::regular));
  // A name that is used many times ends in a number.
  if (const std::size_t tasks = std::max<std::size_t>(moment.state.tasks.size(), moment.overview.peak_size);
      label > 0 && tasks > moment.scenario.names.size())
    label += 0.62F * static_cast<float>(std::to_string(tasks).size() + 1);
  return {key_width, std::max(key_width, label + margins), moment.scenario.is_heap_only ? 1.9F : 2.45F};
}

}  // namespace heapbeat::scene
