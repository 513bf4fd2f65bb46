#pragma once

// A point is a kind of event. The executor reports the first ones through its probe (heapbeat/detail/probe.hpp), and
// the player that runs a scenario reports the rest. The table has one row for each, with the fields of PointRow.

#include <array>
#include <cstdint>

// clang-format off
#define HEAPBEAT_POINTS(ROW) \
  ROW(grow,                 heap,   always,  none,      0, 0, old_capacity, new_capacity, none)                  \
  ROW(open_hole,            heap,   always,  none,      1, 1, hole,         none,         none)                  \
  ROW(compare_parent,       heap,   always,  none,      0, 0, hole,         partner,      moves)                 \
  ROW(move_parent_down,     heap,   always,  none,      1, 0, hole,         partner,      none)                  \
  ROW(vacate,               heap,   always,  none,      1, 1, hole,         none,         was_last)              \
  ROW(lift_last,            heap,   always,  none,      1, 0, hole,         last_index,   none)                  \
  ROW(compare_children,     heap,   always,  none,      0, 0, hole,         partner,      none)                  \
  ROW(compare_child,        heap,   always,  none,      0, 0, hole,         partner,      moves)                 \
  ROW(move_child_up,        heap,   always,  none,      1, 0, hole,         partner,      none)                  \
  ROW(settle,               heap,   always,  none,      1, 0, hole,         none,         none)                  \
  ROW(lift_again,           heap,   always,  none,      0, 0, hole,         none,         none)                  \
  ROW(clear,                heap,   always,  none,      1, 0, count,        none,         none)                  \
  ROW(lock,                 queue,  never,   none,      0, 0, none,         none,         none)                  \
  ROW(unlock,               queue,  never,   operation, 1, 0, none,         none,         none)                  \
  ROW(new_head,             queue,  in_pool, none,      0, 1, none,         target,       none)                  \
  ROW(signal_new_head,      queue,  in_pool, none,      0, 0, none,         target,       none)                  \
  ROW(head_unchanged,       queue,  in_pool, none,      0, 0, none,         none,         none)                  \
  ROW(head_is_due,          queue,  in_pool, none,      1, 1, none,         none,         none)                  \
  ROW(nothing_due,          queue,  in_pool, none,      0, 0, none,         none,         none)                  \
  ROW(wait_for_task,        queue,  in_pool, operation, 0, 0, none,         none,         is_timed)              \
  ROW(wait_as_follower,     queue,  in_pool, operation, 0, 0, none,         none,         is_timed)              \
  ROW(wait_as_leader,       queue,  in_pool, operation, 0, 1, none,         none,         is_timed)              \
  ROW(wait_for_timeout,     queue,  in_pool, operation, 0, 0, none,         none,         is_timed)              \
  ROW(wait_ended,           queue,  in_pool, none,      0, 0, wake,         none,         none)                  \
  ROW(step_down,            queue,  in_pool, none,      0, 0, none,         none,         none)                  \
  ROW(signal_successor,     queue,  in_pool, none,      0, 0, none,         target,       none)                  \
  ROW(give_up,              queue,  in_pool, none,      0, 0, none,         none,         none)                  \
  ROW(not_queued,           queue,  always,  none,      0, 1, none,         none,         none)                  \
  ROW(create,               task,   in_pool, none,      0, 1, repeat,       none,         none)                  \
  ROW(begin_run,            task,   in_pool, none,      1, 1, none,         none,         none)                  \
  ROW(skip_cancelled,       task,   in_pool, none,      0, 1, none,         none,         none)                  \
  ROW(finish,               task,   in_pool, none,      1, 1, status,       none,         none)                  \
  ROW(rearm,                task,   in_pool, none,      1, 1, none,         none,         none)                  \
  ROW(end_cancelled,        task,   in_pool, none,      1, 1, none,         none,         none)                  \
  ROW(cancel,               task,   in_pool, none,      0, 1, none,         none,         was_running)           \
  ROW(cancel_too_late,      task,   in_pool, none,      0, 1, none,         none,         none)                  \
  ROW(interrupt_runner,     task,   in_pool, none,      0, 1, none,         target,       none)                  \
  ROW(wait_for_result,      task,   in_pool, none,      0, 1, none,         none,         is_timed)              \
  ROW(release_getter,       task,   in_pool, none,      0, 1, none,         target,       none)                  \
  ROW(reject,               task,   in_pool, none,      0, 1, none,         none,         none)                  \
  ROW(fail_recheck,         task,   in_pool, none,      0, 1, none,         none,         none)                  \
  ROW(forbid_run,           task,   in_pool, none,      0, 1, none,         none,         none)                  \
  ROW(requeue,              task,   in_pool, none,      0, 1, none,         none,         none)                  \
  ROW(drop_at_shutdown,     task,   in_pool, none,      0, 1, none,         none,         none)                  \
  ROW(purge,                task,   in_pool, none,      0, 1, none,         none,         none)                  \
  ROW(remove_on_cancel,     task,   in_pool, none,      0, 1, none,         none,         none)                  \
  ROW(add_worker,           pool,   in_pool, none,      0, 0, count,        limit,        is_core)               \
  ROW(retire_at_shutdown,   pool,   in_pool, none,      0, 0, run_state,    none,         none)                  \
  ROW(retire_idle,          pool,   in_pool, none,      0, 0, none,         none,         timed_out)             \
  ROW(stay_last,            pool,   in_pool, none,      0, 0, none,         none,         none)                  \
  ROW(interrupt_idle,       pool,   in_pool, none,      0, 0, none,         target,       only_first)            \
  ROW(interrupt_worker,     pool,   in_pool, none,      0, 0, none,         target,       none)                  \
  ROW(change_state,         pool,   in_pool, none,      0, 0, run_state,    none,         none)                  \
  ROW(rescue_stranded,      pool,   in_pool, none,      0, 0, count,        none,         none)                  \
  ROW(wait_for_termination, pool,   in_pool, none,      0, 0, none,         none,         is_timed)              \
  ROW(release_awaiter,      pool,   in_pool, none,      0, 0, none,         target,       none)                  \
  ROW(see_running,          pool,   in_race, none,      0, 1, none,         none,         none)                  \
  ROW(see_state_again,      pool,   in_race, none,      0, 1, run_state,    none,         none)                  \
  ROW(see_no_work,          pool,   in_race, none,      0, 0, count,        none,         is_stopping)           \
  ROW(see_no_need,          pool,   in_race, none,      0, 0, run_state,    none,         none)                  \
  ROW(skip_rule,            pool,   always,  none,      0, 0, rule,         none,         none)                  \
  ROW(clock,                player, in_pool, none,      0, 0, none,         none,         none)                  \
  ROW(time_out,             player, in_pool, none,      0, 0, none,         target,       none)                  \
  ROW(quiet,                player, never,   none,      0, 0, count,        none,         none)                  \
  ROW(start_thread,         player, never,   none,      0, 0, thread_kind,  target,       none)                  \
  ROW(end_thread,           player, never,   none,      0, 0, none,         none,         none)                  \
  ROW(begin_step,           player, if_told, none,      0, 0, step,         use,          is_told)               \
  ROW(end_step,             player, if_told, none,      0, 0, step,         result,       is_told)               \
  ROW(stand_by,             player, never,   none,      0, 0, none,         none,         none)                  \
  ROW(resume,               player, never,   script,    0, 0, none,         none,         none)                  \
  ROW(sleep,                player, in_pool, none,      0, 0, none,         none,         is_interruptible)      \
  ROW(work,                 player, in_pool, none,      0, 0, none,         none,         is_interruptible)      \
  ROW(end_work,             player, never,   none,      0, 0, outcome,      none,         none)                  \
  ROW(throw_rejection,      player, in_pool, none,      0, 1, none,         none,         none)                  \
  ROW(end_setup,            player, always,  script,    0, 0, none,         none,         is_told)               \
  ROW(say,                  player, if_told, script,    0, 0, step,         none,         is_told)               \
  ROW(ask,                  player, if_told, script,    0, 0, step,         none,         is_told)               \
  ROW(check,                player, if_told, script,    0, 0, step,         verdict,      is_told)               \
  ROW(idle_stretch,         player, in_pool, none,      0, 0, count,        none,         has_slept)             \
  ROW(choice_point,         player, in_pool, script,    0, 0, note,         none,         is_in_call)            \
  ROW(depart,               player, in_pool, none,      0, 0, move,         target,       is_in_call)            \
  ROW(broken,               player, always,  script,    0, 1, invariant,    culprit,      none)                  \
  ROW(end,                  player, always,  script,    0, 0, ending,       written_for,  is_told)
// clang-format on

namespace heapbeat {

#define HEAPBEAT_POINT_NAME(name, ...) name,
enum class Point : std::uint8_t { HEAPBEAT_POINTS(HEAPBEAT_POINT_NAME) };

}  // namespace heapbeat

namespace heapbeat::trace {

enum class Reporter : std::uint8_t { heap, queue, task, pool, player };

/// When an event gets a picture and a caption. `in_pool`: never in a heap-only scenario; pacing.cpp has the details.
/// `in_race`: the event is reported only in a run that leaves the default schedule.
enum class Shown : std::uint8_t { never, if_told, in_race, in_pool, always };

/// The sizes of step that a viewer can take.
enum class Grain : std::uint8_t { none, line, operation, script };

// What an event's `index`, `other` and `holds` can stand for. Event has an accessor for each.
// clang-format off
enum class IndexIs : std::uint8_t {
  none, hole, old_capacity, count, wake, repeat, status, run_state, rule, thread_kind, step, outcome, note, move,
  invariant, ending };
enum class OtherIs : std::uint8_t {
  none, partner, last_index, new_capacity, target, limit, use, result, verdict, culprit, written_for };
enum class HoldsIs : std::uint8_t {
  none, moves, was_last, is_timed, was_running, is_core, timed_out, only_first, is_told, is_interruptible, has_slept,
  is_in_call, is_stopping };
// clang-format on

struct PointRow {
  Reporter reporter;
  Shown shown;
  Grain closes;     // a viewer's step of up to this size ends here
  bool is_checked;  // Invariants must see events of this kind
  bool has_task;    // Event::task holds a TaskId
  IndexIs index;
  OtherIs other;
  HoldsIs holds;
};

#define HEAPBEAT_POINT_ROW(name, reporter, shown, closes, is_checked, has_task, index, other, holds) \
  PointRow{Reporter::reporter, Shown::shown,   Grain::closes,  (is_checked) == 1,                    \
           (has_task) == 1,    IndexIs::index, OtherIs::other, HoldsIs::holds},
inline constexpr std::array point_rows{HEAPBEAT_POINTS(HEAPBEAT_POINT_ROW)};

constexpr const PointRow& row_of(Point point) { return point_rows[static_cast<std::size_t>(point)]; }
constexpr bool is_from_heap(Point point) { return row_of(point).reporter == Reporter::heap; }
constexpr bool is_from_executor(Point point) { return row_of(point).reporter != Reporter::player; }

}  // namespace heapbeat::trace
