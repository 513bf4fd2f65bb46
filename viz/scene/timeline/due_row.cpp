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

constexpr float diamond_size = 0.75F;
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

/// Draws a hollow diamond where each past run was due and, if it started late, a line to where it started.
void draw_past_dues(Canvas& canvas, const Rect& row, const TimeAxis& axis, const std::vector<PlacedStart>& starts) {
  const float y = row.centre().y;
  std::set<long> taken;
  for (const auto& [start, lane_bottom] : starts) {
    const float due = x_on_axis(axis, start.due);
    const float began = x_on_axis(axis, start.at);
    const bool is_late = began - due > 0.1F;
    if (start.at < axis.from || !taken.insert(2 * std::lround(due / 0.5F) + is_late).second) continue;
    const Color color = is_late ? canvas.theme.danger.strong : canvas.theme.edge;
    if (is_late) canvas.line({{due, y}, {began, row.y}, {began, lane_bottom}}, {color, 0.09F});
    if (start.due < axis.from) continue;
    draw_icon(canvas, Icon::diamond, {due, y}, diamond_size, color);
    draw_icon(canvas, Icon::diamond, {due, y}, diamond_size * 0.55F, canvas.theme.paper);
  }
}

/// Names the first task beyond the right edge, and takes the room for that off the row.
void draw_next_beyond(Canvas& canvas, Rect& row, trace::TaskId task, float free_from, const Moment& moment) {
  const Style style{canvas.theme.quiet.strong, timeline_text, Face::regular, Align::right};
  const std::string text =
      words::text("timeline.beyond", {{"task", moment.naming().label(task)}, {"time", moment.naming().key(task)}});
  if (row.right() - canvas.width(text, style) > free_from) canvas.label_from(row, text, style, 0.4F);
}

}  // namespace

void draw_due_row(Canvas& canvas, const Rect& row, const TimeAxis& axis, const Moment& moment,
                  const std::vector<PlacedStart>& starts) {
  draw_past_dues(canvas, row, axis, starts);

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
    const Style style{due_of(*task) < moment.now ? canvas.theme.danger.strong : canvas.theme.ink, timeline_text};
    draw_icon(canvas, Icon::diamond, {x, row.centre().y}, diamond_size, style.color);
    std::string text = moment.naming().label(*task);
    if (next - task > 1) text = words::text("timeline.several", {{"task", text}, {"count", next - task - 1}});
    if (next == tasks.end() && moment.state.heap.slots.size() > most_visits)
      text = words::text("timeline.rest_not_drawn");
    const Rect room{x + 0.5F, row.y, (next == end ? names.right() : x_of(*next) - 0.4F) - x - 0.5F, row.h};
    if (canvas.width(text, style) <= room.w) canvas.label(room, text, style);
    task = next;
  }
}

}  // namespace heapbeat::scene
