#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "scene/threads/card.hpp"
#include "scene/timeline/parts.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::scene {
namespace {

constexpr float ticks_height = 1.2F;
constexpr float due_row_height = 1.4F;
constexpr float tall_due_row = 3.8F;
constexpr float choices_height = 1.8F;
constexpr float low_lane = 1.45F;
constexpr float low_card_lane = 1.7F;
constexpr float cards_width = 14.2F;

/// The height that the lanes need. As the subject, a few have room for tall cards.
float lanes_height(const Overview& overview, bool is_subject, bool has_cards) {
  const auto lanes = static_cast<float>(std::min<std::size_t>(expected_lanes(overview), is_subject ? 5 : 4));
  return lanes * (is_subject && lanes <= 2 ? tall_card + 0.2F : has_cards ? low_card_lane : low_lane);
}

void draw_counters(Canvas& canvas, Rect row, const Moment& moment) {
  const trace::Counts& counts = moment.state.counts;
  // Count an overdue head as late too: in a comparison or on real threads, the clock shown may be ahead of the state.
  const std::vector<trace::TaskId>& slots = moment.state.heap.slots;
  const bool has_head = !slots.empty() && slots[0] != trace::no_task;
  const Nanos overdue = has_head ? moment.now - moment.state.tasks[slots[0]].due : Nanos{};
  const std::array<std::pair<std::string_view, std::string>, 5> counters{{
      {"worst_lateness", moment.naming().time(std::max(counts.worst_lateness, overdue))},
      {"wasted_wake_ups", std::to_string(counts.wasted_wake_ups)},
      {"wake_ups", std::to_string(counts.wake_ups)},
      {"signals", std::to_string(counts.signals)},
      {"compares", std::to_string(counts.compares)},
  }};
  constexpr float inner_gap = 0.3F;
  constexpr float outer_gap = 1.2F;
  const auto width_of = [&](const auto& counter) {
    return canvas.fonts.width(words::text_for("timeline", counter.first), Face::regular) + inner_gap +
           canvas.fonts.width(counter.second, Face::bold);
  };
  canvas.label_from(row, words::text("timeline.title"), title_style(canvas.theme));
  for (const auto& counter : counters) {
    const float needed = width_of(counter);
    if (needed > row.w) break;
    canvas.explain({row.right() - needed, row.y, needed, row.h}, counter.first);
    canvas.label_from(row, counter.second, {canvas.theme.ink, 1, Face::bold, Align::right}, inner_gap);
    canvas.label_from(row, words::text_for("timeline", counter.first),
                      {canvas.theme.quiet.strong, 1, Face::regular, Align::right}, outer_gap);
  }
}

/// Flags the time at which two compared runs first differ. Returns the flag's bounds, which tick labels avoid.
Rect draw_difference_flag(Canvas& canvas, const Rect& row, const TimeAxis& axis, const Moment& moment) {
  if (!moment.first_difference || !is_on_axis(axis, *moment.first_difference)) return {};
  const std::string& text = words::text("timeline.first_difference");
  const Style style{canvas.theme.paper, 1, Face::bold, Align::centre};
  const float x = x_on_axis(axis, *moment.first_difference);
  const float width = canvas.width(text, style) + 0.7F;
  const Rect flag{x + width <= row.right() ? x : std::max(row.x, x - width), row.y, std::min(width, row.w), row.h};
  canvas.box(flag, 0.1F, canvas.theme.danger.strong);
  canvas.label(flag, text, style);
  canvas.explain(flag, "first_difference");
  return flag;
}

void draw_ticks(Canvas& canvas, const Rect& row, const TimeAxis& axis, const Moment& moment, const Rect& flag) {
  const Nanos step = round_span(nanos_across(axis, 4.5F));
  const Style style{canvas.theme.quiet.strong, 1, Face::regular, Align::centre};
  float free_from = row.x;
  for (std::int64_t tick = axis.from / step; tick <= end_of(axis) / step; ++tick) {
    if (tick * step < axis.from) continue;
    const float x = x_on_axis(axis, tick * step);
    canvas.line({{x, axis.rect.y}, {x, axis.rect.bottom()}}, {canvas.theme.rule.faded(0.7F), 0.05F});
    const std::string text = moment.naming().time(tick * step);
    const float width = canvas.width(text, style) + 0.1F;
    const Rect area{std::min(x - width / 2, row.right() - width), row.y, width, row.h};
    if (area.x < free_from || area.overlaps(flag)) continue;
    canvas.label(area, text, style);
    free_from = area.right() + 0.5F;
  }
}

void draw_playhead(Canvas& canvas, const TimeAxis& axis, Nanos now) {
  if (!is_on_axis(axis, now)) return;
  const Vec top{x_on_axis(axis, now), axis.rect.y};
  canvas.line({top, {top.x, axis.rect.bottom()}}, {canvas.theme.accent.strong, 0.1F});
  canvas.polygon({top + Vec{-0.3F, -0.1F}, top + Vec{0.3F, -0.1F}, top + Vec{0, 0.25F}}, canvas.theme.accent.strong);
}

float lane_names_width(Canvas& canvas, const Moment& moment) {
  float width = 2.2F;
  for (const format::Script& script : moment.scenario.scripts) {
    if (moment.overview.has_busy_clients) width = std::max(width, canvas.fonts.width(script.thread, Face::bold) + 0.1F);
  }
  return std::min(width, 7.F);
}

}  // namespace

Vec timeline_panel_size(const Overview& overview, bool is_subject, bool has_cards) {
  const float height =
      ticks_height + lanes_height(overview, is_subject, has_cards) + (is_subject ? tall_due_row : due_row_height);
  return panel_frame + Vec{(has_cards ? cards_width : 3) + (is_subject ? 25.F : 20.F), height + 0.02F};
}

TimeAxis draw_timeline_panel(Canvas& canvas, const Rect& rect, const Moment& moment, const View& view, bool has_cards) {
  Rect inside = canvas.panel(rect);
  draw_counters(canvas, inside.cut_top(title_height), moment);
  const Rect ticks = inside.cut_top(ticks_height);
  Rect gutter = inside.cut_left(has_cards ? std::min(cards_width, inside.w * 0.42F) : lane_names_width(canvas, moment));
  inside.cut_left(0.8F);
  const TimeAxis axis = choose_time_axis(inside, moment, view.time_zoom);
  if (inside.w < 4 || inside.h < due_row_height) return axis;

  canvas.target({Target::Kind::timeline, {inside.x, ticks.y, inside.w, inside.bottom() - ticks.y}});
  const Rect flag = draw_difference_flag(canvas, ticks, axis, moment);
  draw_ticks(canvas, ticks, axis, moment, flag);

  // While a question asks for a time, its choices replace the row of due times, which would reveal the answer.
  const bool is_asking = std::ranges::contains(moment.choices, Choice::Kind::time, &Choice::kind);
  const bool is_roomy = inside.h >= tall_due_row + lanes_height(moment.overview, true, has_cards);
  const Rect last_row = inside.cut_bottom(is_roomy ? tall_due_row : is_asking ? choices_height : due_row_height);
  const Rect last_name = gutter.cut_bottom(last_row.h);
  TimeAxis above_notes = axis;
  above_notes.rect.cut_bottom(is_roomy ? 1.2F : 0);
  draw_playhead(canvas, above_notes, moment.now);
  const std::vector<PlacedStart> starts = draw_lanes(canvas, gutter, axis, moment, has_cards);
  if (flag.w > 0) {
    const float x = x_on_axis(axis, *moment.first_difference);
    canvas.dashed_line({x, flag.bottom()}, {x, last_row.bottom()}, {canvas.theme.danger.strong, 0.14F});
  }
  if (is_asking) {
    draw_time_choices(canvas, Rect{last_row}.cut_bottom(choices_height), axis, moment);
  } else {
    canvas.label(last_name, words::text("timeline.due"),
                 {canvas.theme.quiet.strong, 1, Face::bold, has_cards ? Align::right : Align::left});
    canvas.explain(last_name, "due");
    draw_due_row(canvas, last_row, axis, moment, starts);
  }
  return axis;
}

}  // namespace heapbeat::scene
