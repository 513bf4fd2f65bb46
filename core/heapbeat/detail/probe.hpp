#pragma once

// A probe is told what the executor does. Each report stands right next to the line that it describes: `did` after
// it, `will` before it. A probe must not wait for another thread or yield, because it is called under locks.

#include <cstddef>
#include <cstdint>

#include "heapbeat/detail/rule.hpp"
#include "heapbeat/detail/runtime.hpp"
#include "heapbeat/time.hpp"

namespace heapbeat {

/// The places in the executor that report. The comments say which Facts come with each.
enum class ProbePoint : std::uint8_t {
  // The heap. `index` is the hole.
  grow,              // index: the old capacity, other: the new one
  open_hole,         // task
  compare_parent,    // other: the parent, holds: the key climbs
  move_parent_down,  // other: the parent
  vacate,            // task, holds: it was the last entry
  lift_last,         // other: the last index
  compare_children,  // other: the sooner child
  compare_child,     // other: the child, holds: the key sinks
  move_child_up,     // other: the child
  settle,            //
  lift_again,        //
  clear,             // index: the old size

  // The delay queue. With every wait, `holds` says whether it is timed and `time` for how long.
  lock,
  unlock,
  new_head,          // task, thread: the leader that is deposed
  signal_new_head,   // thread
  head_unchanged,    // task
  head_is_due,       // task, time: its delay
  nothing_due,       //
  wait_for_task,     //
  wait_as_follower,  //
  wait_as_leader,    //
  wait_for_timeout,  //
  wait_ended,        // index: a Wake
  step_down,         //
  signal_successor,  // thread
  give_up,           //
  not_queued,        // task

  // One task; all have `task`.
  create,            // time: its due time, index: a Repeat
  begin_run,         //
  skip_cancelled,    //
  finish,            // index: a Status
  rearm,             // time: its next due time
  end_cancelled,     //
  cancel,            // holds: it was running
  cancel_too_late,   //
  interrupt_runner,  // thread
  wait_for_result,   //
  release_getter,    // thread

  // The scheduler; all have `task`.
  reject,
  fail_recheck,
  forbid_run,
  requeue,
  drop_at_shutdown,
  purge,
  remove_on_cancel,

  // The workers.
  add_worker,            // index: how many there are now, other: the limit, holds: that is the core size
  retire_at_shutdown,    //
  retire_idle,           // holds: it timed out
  stay_last,             //
  interrupt_idle,        // thread
  interrupt_worker,      // thread
  change_state,          // index: a RunState
  rescue_stranded,       // index: how many tasks
  wait_for_termination,  //
  release_awaiter,       // thread

  // What a thread has read, and will act on though it may be stale by then.
  see_running,      // task
  see_state_again,  // task, index: a RunState
  see_no_work,      // index: how many workers there are, holds: the pool is stopping
  see_no_need,      // index: a RunState in which no worker is started

  skip_rule,  // index: a Rule that is struck out; from Probe::keeps
};

/// The methods that make up a call path.
enum class Method : std::uint8_t {
  none,
  push,
  remove_at,
  remove_all,
  sift_up,
  sift_down,
  offer,
  poll,
  poll_for,
  take,
  lead,
  sleep_on_queue,
  hand_over,
  remove,
  remove_head,
  drain,
  clear,
  run,
  cancel,
  cancel_future,
  wait,
  release_getters,
  schedule,
  due_after,
  enqueue,
  run_task,
  requeue,
  on_cancel,
  purge,
  shutdown,
  shutdown_now,
  drop_forbidden,
  add_worker,
  work,
  next_task,
  advance_to,
  try_terminate,
  await_termination,
  interrupt_idle,
  interrupt_all,
};

struct Facts {
  std::uint64_t task = 0;  // its sequence number
  std::size_t index = 0;
  std::size_t other = 0;
  Nanos time{};
  bool holds = false;
  const ThreadTag* thread = nullptr;
};

/// An enumerator as a fact.
template <class Enum>
constexpr std::size_t code(Enum value) {
  return static_cast<std::size_t>(value);
}

/// Hears nothing, and compiles to nothing.
struct NullProbe {
  struct [[maybe_unused]] Call {};

  /// In a few places the library is safer than the JDK. A probe that is to show what Java does turns those off.
  static constexpr bool follows_jdk = false;

  /// The method is on the call path until the result is destroyed.
  static constexpr Call enter(Method /*method*/) { return {}; }
  /// Asked last in a condition, where the answer makes a difference.
  static constexpr bool keeps(Rule /*rule*/) { return true; }
  static constexpr void did(ProbePoint /*point*/, const Facts& /*facts*/ = {}) {}
  static constexpr void will(ProbePoint /*point*/, const Facts& /*facts*/ = {}) {}
};

}  // namespace heapbeat
