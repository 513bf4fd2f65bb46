#include "trace/lanes.hpp"

#include <algorithm>
#include <iterator>
#include <ranges>

namespace heapbeat::trace {
namespace {

/// A folded span lists the run starts among only this many of its marks.
constexpr std::ptrdiff_t most_marks_listed = 36;

/// The marks that a window shows: the one in force at its start, and all later ones inside it.
template <class Marks>
auto marks_within(const Marks& marks, const Lanes::Window& window) {
  const auto end = std::ranges::partition_point(
      marks, [&](const auto& mark) { return mark.serial <= window.serial && mark.at <= window.to; });
  const auto inside = std::partition_point(marks.begin(), end, [&](const auto& mark) { return mark.at < window.from; });
  return std::ranges::subrange{inside == marks.begin() ? inside : std::prev(inside), end};
}

}  // namespace

void Lanes::note(const Event& event, const State& after) {
  const Slot slot = event.thread;
  const auto carry_on = [&](bool has_failed) {
    add_mark(slot, live_threads_[slot].tasks.empty() ? Doing::other : Doing::running, after, false, has_failed);
  };
  if (event.point == Point::start_thread) return open_lane(event.target(), after);
  if (slot == nobody || slot >= live_threads_.size()) return;

  switch (event.point) {
    case Point::end_thread: return add_mark(slot, Doing::absent, after);
    case Point::wait_as_leader: return add_mark(slot, Doing::leader, after);
    case Point::wait_for_task:
    case Point::wait_as_follower:
    case Point::wait_for_timeout: return add_mark(slot, Doing::follower, after);
    case Point::wait_for_result:
    case Point::wait_for_termination: return add_mark(slot, Doing::blocked, after);
    case Point::new_head:
      if (after.threads[event.target()].is_waiting()) add_mark(event.target(), Doing::deposed, after);
      return;
    case Point::wait_ended:
      // An idle worker waits again or runs a task at once, and is marked then.
      if (after.threads[slot].kind != ThreadKind::worker || !live_threads_[slot].tasks.empty()) carry_on(false);
      return;
    case Point::begin_run:
      live_threads_[slot].tasks.push_back(event.task);
      return add_mark(slot, Doing::running, after, true);
    case Point::finish:
    case Point::rearm:
    case Point::end_cancelled:
      if (!live_threads_[slot].tasks.empty()) live_threads_[slot].tasks.pop_back();
      return carry_on(after.tasks[event.task].status == Status::failed);
    default: return;
  }
}

void Lanes::open_lane(Slot slot, const State& state) {
  const ThreadKind kind = state.threads[slot].kind;
  const auto vacant = std::ranges::find_if(lanes_, [&](const LaneMarks& lane) {
    return lane.kind == kind && kind != ThreadKind::script && lane.marks.back().doing == Doing::absent;
  });
  if (slot >= live_threads_.size()) live_threads_.resize(slot + std::size_t{1});
  live_threads_[slot] = {.lane = static_cast<std::size_t>(vacant - lanes_.begin())};
  if (vacant == lanes_.end()) {
    const std::lock_guard lock{mutex_};
    lanes_.push_back({.kind = kind});
  }
  add_mark(slot, Doing::other, state);
}

void Lanes::add_mark(Slot slot, Doing doing, const State& state, bool is_start, bool has_failed) {
  const LiveThread& live = live_threads_[slot];
  std::deque<Mark>& marks = lanes_[live.lane].marks;
  const Mark last = marks.empty() ? Mark{} : marks.back();
  const TaskId task = live.tasks.empty() ? no_task : live.tasks.back();
  // Repeating the same activity extends the span, except for a leader: each of its waits has its own timer.
  const bool is_same = !marks.empty() && doing == last.doing && task == last.task && !is_start;
  if (is_same && doing != Doing::leader) return;
  if (!marks.empty()) ended_.push_back(static_cast<Slot>(live.lane));

  const std::lock_guard lock{mutex_};
  marks.push_back({.serial = state.serial,
                   .at = state.now,
                   .due = is_start ? state.tasks[task].due : Nanos{},
                   .task = task,
                   .number = state.threads[slot].number,
                   .runs = last.runs + last.is_start,
                   .failures = last.failures + has_failed,
                   .doing = doing,
                   .is_start = is_start});
  if (ended_.size() > capacity_) {
    lanes_[ended_.front()].marks.pop_front();
    ended_.pop_front();
  }
}

std::vector<Lanes::Lane> Lanes::lanes_in(const Window& window) const {
  std::vector<Lane> lanes;
  const std::lock_guard lock{mutex_};
  for (std::size_t id = 0; id < lanes_.size(); ++id) {
    auto marks = marks_within(lanes_[id].marks, window);
    if (!marks.empty() && marks.front().doing == Doing::absent) marks.advance(1);
    if (marks.empty()) continue;
    const Mark& first = marks.front();
    const Mark& last = marks.back();
    const bool has_runs = last.runs != first.runs || last.task != no_task || first.task != no_task;
    lanes.push_back({id, lanes_[id].kind, first.number, last.number, last.doing, has_runs});
  }
  std::ranges::stable_partition(lanes, [](const Lane& lane) { return lane.kind == ThreadKind::worker; });
  return lanes;
}

std::vector<Lanes::Span> Lanes::spans_of(const Lane& lane, const Window& window) const {
  std::vector<Span> spans;
  const std::lock_guard lock{mutex_};
  const auto marks = marks_within(lanes_[lane.id].marks, window);
  for (auto mark = marks.begin(); mark != marks.end();) {
    const Nanos from = std::max(mark->at, window.from);
    const Nanos grain_end = deadline_after(from, window.grain);
    const auto beyond = std::partition_point(mark, marks.end(), [&](const Mark& it) { return it.at <= grain_end; });
    // The last mark within the grain may be a long one, which gets a span of its own.
    const auto next = std::max(std::next(mark), std::prev(beyond));
    const Mark& last = *std::prev(next);
    const bool is_open = next == marks.end();

    Span span{.from = from, .to = is_open ? window.to : next->at, .doing = mark->doing, .task = mark->task};
    span.is_folded = span.to <= grain_end;
    span.runs = last.runs + last.is_start - mark->runs;
    span.has_failure = (is_open ? last : *next).failures != mark->failures;
    for (auto it = mark; it != next && it - mark < most_marks_listed; ++it) {
      if (it->is_start) span.starts.push_back({it->task, it->due, it->at});
    }
    spans.push_back(std::move(span));
    mark = next;
  }
  return spans;
}

}  // namespace heapbeat::trace
