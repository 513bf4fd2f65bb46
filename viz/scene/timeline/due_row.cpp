#include <algorithm>
#include <cmath>
#include <queue>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "scene/drawing/icons.hpp"
#include "scene/timeline/parts.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::scene {
namespace {

constexpr float diamond_size = 0.9F;
constexpr std::size_t most_visits = 96;

/// The queued tasks that are due soonest, in order. Only the top of the heap is visited, which bounds the cost.
std::vector<trace::TaskId> soonest_tasks(const trace::State& state) {
  const std::vector<trace::TaskId>& slots = state.heap.slots;
  using Node = std::pair<Nanos, std::size_t>;
  std::priority_queue<Node, std::vector<Node>, std::greater<>> frontier;
  const auto reach = [&](std::size_t index) {
    if (index >= slots.size()) return;
    frontier.emplace(slots[index] == trace::no_task ? Nanos{} : state.tasks[slots[index]].due, index);
  };
  std::vector<trace::TaskId> tasks{state.heap.key};
  reach(0);
  for (std::size_t visits = 0; visits < most_visits && !frontier.empty(); ++visits) {
    const std::size_t index = frontier.top().second;
    frontier.pop();
    tasks.push_back(slots[index]);
    reach(2 * index + 1);
    reach(2 * index + 2);
  }
  std::erase_if(tasks, [&](trace::TaskId id) { return id == trace::no_task || is_final(state.tasks[id].status); });
  std::ranges::sort(tasks, {}, [&](trace::TaskId id) { return std::pair{state.tasks[id].due, id}; });
  return tasks;
}

/// Draws a hollow diamond where each past run was due, and a line to where it started. Below it, if there is a row for
/// `notes`, goes how late it was.
void draw_past_dues(Canvas& canvas, const Rect& row, const Rect& notes, const TimeAxis& axis, const Moment& moment,
                    std::vector<PlacedStart> starts) {
  const float y = row.centre().y;
  float lanes_end = 0;  // a line goes straight down until it is clear of the lanes
  for (const PlacedStart& it : starts) lanes_end = std::max(lanes_end, it.foot.y);
  std::set<long> taken;
  float free_from = notes.x - 0.6F;
  std::ranges::stable_sort(starts, {}, [](const PlacedStart& it) { return std::pair{it.start.due, -it.start.at}; });
  for (const auto& [start, foot] : starts) {
    const float due = x_on_axis(axis, start.due);
    const Nanos late = start.at - start.due;
    const bool is_late = x_on_axis(axis, start.at) - due > 0.1F;
    if (start.at < axis.from || !taken.insert(2 * std::lround(due / 0.5F) + is_late).second) continue;
    const Color color = is_late ? canvas.theme.danger.strong : canvas.theme.edge;
    const Vec bend{foot.x, std::max(foot.y + 0.05F, std::min(lanes_end, row.y - 0.01F))};
    if (is_late) canvas.line({{due, y - diamond_size / 2}, bend, foot}, {color, 0.09F});
    if (start.due < axis.from) continue;
    draw_icon(canvas, Icon::diamond, {due, y}, diamond_size, tint_of_task(start.task, moment, canvas.theme).strong);
    draw_icon(canvas, Icon::diamond, {due, y}, diamond_size * 0.55F, canvas.theme.paper);
    // That a run was on time is news only for a task that repeats.
    if (notes.h <= 0 || (!is_late && (late > Nanos{} || moment.state.tasks[start.task].repeat == Repeat::once)))
      continue;
    const std::string note =
        words::text(is_late ? "timeline.late_by" : "timeline.on_time", {{"time", moment.naming().time(late)}});
    const float width = canvas.fonts.width(note, Face::regular) + 0.02F;
    const float left = std::max(due - width / 2, notes.x - 0.6F);
    const auto needs_the_room = [&](const PlacedStart& it) {
      return it.start.at > it.start.due && it.start.due >= start.due &&
             x_on_axis(axis, it.start.due) < left + width + 2.3F;
    };
    if (left < free_from || left + width > notes.right() || (!is_late && std::ranges::any_of(starts, needs_the_room)))
      continue;
    canvas.label({left, notes.y, width, notes.h}, note, {is_late ? color : canvas.theme.quiet.strong});
    free_from = left + width + 0.4F;
  }
}

/// Names the first task beyond the right edge, and takes the room for that off the row.
void draw_next_beyond(Canvas& canvas, Rect& row, trace::TaskId task, float free_from, const Moment& moment) {
  const Style style{tint_of_task(task, moment, canvas.theme).strong, 1, Face::regular, Align::right};
  const std::string text =
      words::text("timeline.beyond", {{"task", moment.naming().label(task)}, {"time", moment.naming().key(task)}});
  if (row.right() - canvas.width(text, style) > free_from) canvas.label_from(row, text, style, 0.4F);
}

}  // namespace

void draw_due_row(Canvas& canvas, const Rect& area, const TimeAxis& axis, const Moment& moment,
                  const std::vector<PlacedStart>& starts) {
  Rect rest = area;
  const Rect notes = rest.cut_bottom(area.h > 3 ? 1.2F : 0);
  const Rect row = rest.cut_bottom(1.4F);
  draw_past_dues(canvas, row, notes, axis, moment, starts);

  const auto due_of = [&](trace::TaskId task) { return moment.state.tasks[task].due; };
  const auto x_of = [&](trace::TaskId task) { return x_on_axis(axis, due_of(task)); };
  std::vector<trace::TaskId> tasks = soonest_tasks(moment.state);
  std::erase_if(tasks, [&](trace::TaskId task) { return due_of(task) < axis.from; });
  const auto end =
      std::ranges::partition_point(tasks, [&](trace::TaskId task) { return due_of(task) <= end_of(axis); });
  Rect names = row;
  if (end != tasks.end()) {
    const float last = std::max(x_on_axis(axis, moment.now), end == tasks.begin() ? row.x : x_of(*std::prev(end)));
    draw_next_beyond(canvas, names, *end, last + 3, moment);
  }

  for (auto task = tasks.begin(); task != end;) {
    const float x = x_of(*task);
    const auto next = std::find_if(std::next(task), end, [&](trace::TaskId it) { return x_of(it) > x + 0.4F; });
    const Style style{tint_of_task(*task, moment, canvas.theme).strong, 1, Face::bold};
    draw_icon(canvas, Icon::diamond, {x, row.centre().y}, diamond_size, style.color);
    std::string text = moment.naming().label(*task);
    if (due_of(*task) < moment.now && next - task == 1) text = words::text("timeline.overdue", {{"task", text}});
    if (next - task > 1) text = words::text("timeline.several", {{"task", text}, {"count", next - task - 1}});
    if (next == tasks.end() && moment.state.heap.slots.size() > most_visits)
      text = words::text("timeline.rest_not_drawn");
    const Rect room{x + 0.55F, row.y, (next == end ? names.right() : x_of(*next) - 0.4F) - x - 0.5F, row.h};
    if (canvas.width(text, style) > room.w && next - task == 1) text = moment.naming().label(*task);
    if (canvas.width(text, style) <= room.w) canvas.label(room, text, style);
    task = next;
  }
}

}  // namespace heapbeat::scene
