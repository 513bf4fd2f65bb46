#include <algorithm>
#include <string>
#include <vector>

#include "play/labels.hpp"
#include "scene/threads/role_look.hpp"
#include "scene/timeline/parts.hpp"
#include "support/enum_names.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::scene {
namespace {

using trace::Lanes;
using Doing = Lanes::Doing;

constexpr float lowest_lane = 1;
constexpr float highest_lane = 2.6F;
constexpr float narrowest_span = 0.2F;

words::Role role_when(Doing doing) {
  switch (doing) {
    case Doing::leader: return words::Role::leader;
    case Doing::deposed: return words::Role::deposed;
    case Doing::blocked: return words::Role::blocked;
    case Doing::running: return words::Role::running;
    default: return words::Role::follower;
  }
}

std::string lane_name(const Lanes::Lane& lane, const format::Scenario& scenario) {
  const std::string first = play::thread_name(scenario, {.kind = lane.kind, .number = lane.first_number});
  const std::string last = play::thread_name(scenario, {.kind = lane.kind, .number = lane.last_number});
  return first == last ? last : words::text("timeline.succession", {{"first", first}, {"last", last}});
}

/// Candidate labels for the task runs in a span, the most detailed first.
std::vector<std::string> run_labels(const Lanes::Span& span, const Moment& moment) {
  const trace::TaskId task = span.starts.empty() ? span.task : span.starts.front().task;
  if (task == trace::no_task) return {};
  const std::string name = moment.naming().label(task);
  if (span.runs > 1) return {words::text("timeline.several", {{"task", name}, {"count", span.runs - 1}})};
  if (span.has_failure) return {words::text("timeline.failed", {{"task", name}}), name};
  if (span.doing == Doing::blocked) return {words::text("timeline.blocked", {{"task", name}}), name};
  const Nanos late = span.starts.empty() ? Nanos{} : span.starts.front().at - span.starts.front().due;
  if (late <= (moment.is_live ? std::chrono::milliseconds{5} : Nanos{})) return {name};
  return {words::text("timeline.late", {{"task", name}, {"time", moment.naming().time(late)}}), name};
}

/// Writes the first text that fits whole, if any does.
bool label_if_room(Canvas& canvas, Rect& room, const std::vector<std::string>& texts, const Style& style) {
  for (const std::string& text : texts) {
    if (canvas.width(text, style) * 0.9F > room.w) continue;
    canvas.label_from(room, text, style, 0.6F);
    return true;
  }
  return false;
}

void draw_lane(Canvas& canvas, const Rect& row, const std::vector<Lanes::Span>& spans, const TimeAxis& axis,
               const Moment& moment) {
  const Theme& theme = canvas.theme;
  const float size = std::clamp(row.h * 0.7F, 0.78F, 1.2F);
  const float middle = row.centre().y;
  // If a run's bar is too short for its label, the label is drawn in the next span.
  std::vector<std::string> unwritten;
  Color unwritten_color;
  std::vector<std::pair<float, bool>> ticks;
  std::vector<float> failures;

  for (const Lanes::Span& span : spans) {
    const float left = x_on_axis(axis, span.from);
    const Rect rect{left, row.y, x_on_axis(axis, span.to) - left, row.h};
    const Color run_color = span.has_failure ? theme.danger.strong : theme.running.strong;
    Rect room = rect.inset(0.3F, 0);
    if (!failures.empty()) room.cut_left(failures.back() + 0.55F - room.x);
    if (span.has_failure) failures.push_back(rect.right());
    if (span.is_folded ? span.runs > 0 : span.doing == Doing::running) {
      unwritten = run_labels(span, moment);
      unwritten_color = run_color;
      if (span.is_folded) {
        ticks.emplace_back(left, span.has_failure);
        continue;
      }
      canvas.box(rect.inset(0.05F, 0), 0.15F, run_color);
      if (label_if_room(canvas, room, unwritten, {theme.paper, size, Face::bold})) unwritten.clear();
      continue;
    }
    if (span.is_folded) continue;

    const bool has_role = span.doing != Doing::absent && span.doing != Doing::other;
    const words::Role role = role_when(span.doing);
    const Tint tint = look_of(role, theme).tint;
    if (has_role) canvas.box(rect.inset(0.05F, 0), 0.15F, tint.soft);
    label_if_room(canvas, room, unwritten, {unwritten_color, size, Face::bold});
    unwritten.clear();
    if (has_role) {
      std::vector<std::string> texts = run_labels(span, moment);
      if (texts.empty()) texts.push_back(words::text_for("role", name_of(role)));
      label_if_room(canvas, room, texts, {tint.strong, size});
    } else if (span.doing == Doing::other && room.w > 0) {
      canvas.line({{room.x - 0.3F, middle}, {rect.right(), middle}}, {theme.edge, 0.07F});
    }
  }

  Rect ahead = row;
  ahead.cut_left(x_on_axis(axis, moment.now) - row.x + 0.45F);
  label_if_room(canvas, ahead, unwritten, {unwritten_color, size, Face::bold});
  for (const auto& [x, has_failed] : ticks) {
    canvas.line({{x, row.y}, {x, row.bottom()}}, {has_failed ? theme.danger.strong : theme.running.strong, 0.26F});
  }
  for (const float x : failures) {
    canvas.polygon(
        {{x - 0.3F, middle - 0.3F}, {x + 0.3F, middle - 0.3F}, {x + 0.3F, middle + 0.3F}, {x - 0.3F, middle + 0.3F}},
        theme.paper);
    draw_icon(canvas, Icon::cross, {x, middle}, 0.6F, theme.danger.strong);
  }
}

/// Trims `lanes` to fit `room` rows. Returns the removed lanes that the last row should summarise.
std::vector<Lanes::Lane> take_surplus(std::vector<Lanes::Lane>& lanes, std::size_t room) {
  // Script threads mostly sleep, so those that ran no task are dropped first.
  for (std::size_t i = lanes.size(); i-- > 0 && lanes.size() > room;) {
    if (lanes[i].kind != trace::ThreadKind::worker && !lanes[i].has_runs)
      lanes.erase(lanes.begin() + std::ptrdiff_t(i));
  }
  if (lanes.size() <= room) return {};
  std::ranges::stable_partition(lanes, &Lanes::Lane::has_runs);
  std::vector<Lanes::Lane> rest{lanes.begin() + std::ptrdiff_t(room - 1), lanes.end()};
  lanes.resize(room - 1);
  std::ranges::sort(lanes, {},
                    [](const Lanes::Lane& lane) { return std::pair{lane.kind != trace::ThreadKind::worker, lane.id}; });
  return rest;
}

std::string summary_of_lanes(const std::vector<Lanes::Lane>& lanes) {
  const auto running = std::ranges::count(lanes, Doing::running, &Lanes::Lane::doing);
  const auto waiting = std::ranges::count_if(
      lanes, [](const Lanes::Lane& lane) { return lane.doing >= Doing::leader && lane.doing <= Doing::blocked; });
  return words::text("timeline.rest", {{"running", running}, {"waiting", waiting}});
}

}  // namespace

std::vector<PlacedStart> draw_lanes(Canvas& canvas, Rect gutter, const TimeAxis& axis, const Moment& moment) {
  const auto room = static_cast<std::size_t>(gutter.h / lowest_lane + 0.01F);
  if (!moment.lanes || room == 0) return {};
  const Lanes::Window window{.from = axis.from,
                             .to = std::min(moment.now, end_of(axis)),
                             .grain = Nanos{static_cast<std::int64_t>(nanos_across(axis, narrowest_span))},
                             .serial = moment.state.serial};
  if (window.to < window.from) return {};
  std::vector<Lanes::Lane> lanes = moment.lanes->lanes_in(window);
  const std::vector<Lanes::Lane> rest = take_surplus(lanes, room);
  const std::size_t rows = std::max(lanes.size() + !rest.empty(), std::min(room, expected_threads(moment.scenario)));
  const float pitch = std::min(highest_lane, gutter.h / static_cast<float>(rows));
  const Style name_style{canvas.theme.ink, std::clamp(pitch * 0.65F, timeline_text, 1.2F), Face::bold};

  std::vector<PlacedStart> starts;
  for (const Lanes::Lane& lane : lanes) {
    const Rect name = gutter.cut_top(pitch).inset(0, 0.07F);
    canvas.label(name, lane_name(lane, moment.scenario), name_style);
    const std::vector<Lanes::Span> spans = moment.lanes->spans_of(lane, window);
    draw_lane(canvas, {axis.rect.x, name.y, axis.rect.w, name.h}, spans, axis, moment);
    for (const Lanes::Span& span : spans) {
      for (const Lanes::Start& start : span.starts) starts.push_back({start, name.bottom()});
    }
  }
  if (!rest.empty()) {
    const Rect name = gutter.cut_top(pitch);
    canvas.label(name, words::text("timeline.more", {{"count", rest.size()}}), name_style);
    canvas.label({axis.rect.x + 0.3F, name.y, axis.rect.w - 0.3F, name.h}, summary_of_lanes(rest),
                 {canvas.theme.quiet.strong, timeline_text});
  }
  return starts;
}

}  // namespace heapbeat::scene
