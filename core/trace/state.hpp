#pragma once

// All that is known of a run at one moment, computed only by applying its events in order. The window, the report
// and the checks read this State, and never the executor.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "trace/event.hpp"

namespace heapbeat::trace {

struct TaskState {
  Nanos due{};
  std::uint32_t step = 0;  // the scenario step that scheduled the task
  std::uint32_t use = 0;   // 2 for the second task of its name; 0 until it is created
  std::uint32_t runs = 0;
  Status status = Status::pending;
  Repeat repeat = Repeat::once;
  bool is_rejected = false;
  bool is_queued = false;

  bool operator==(const TaskState&) const = default;
};

enum class Activity : std::uint8_t {
  absent,
  starting,
  standing_by,
  active,
  // From here on the thread is in a wait.
  on_queue,
  in_get,
  awaiting_termination,
  sleeping,
  working,
};

struct ThreadState {
  ThreadKind kind = ThreadKind::script;
  Activity activity = Activity::absent;
  std::uint32_t number = 0;  // workers count from 1, scripts and what-ifs from 0

  // These fields describe the thread's current or last wait.
  Nanos since{};
  Nanos deadline = forever;
  TaskId awaited = no_task;  // the task of its `get`, or the head for which it set its timer as leader
  bool is_interruptible = true;
  bool is_deposed = false;
  bool is_woken = false;  // the wait is over, but the thread has not run yet
  Wake wake = Wake::signal;
  Slot woken_by = nobody;
  bool has_unused_wake_up = false;
  bool has_waited_longest = false;  // it was first in the condition's queue when it was woken

  TaskId task = no_task;  // the task that this worker has taken or is running
  bool is_in_run = false;
  std::uint32_t step = 0;  // the scenario step that the thread last began
  std::uint32_t use = 0;
  TaskId subject = no_task;  // the task that it last created or offered
  Slot last_started = nobody;
  Event site{};  // its last shown event in the executor, without `thread`, `is_step` and `closes`

  bool is_waiting() const { return activity >= Activity::on_queue && !is_woken; }
  bool is_free_worker() const { return kind == ThreadKind::worker && !is_in_run; }

  bool operator==(const ThreadState&) const = default;
};

struct HeapState {
  std::vector<TaskId> slots;  // the heap array; the hole holds `no_task`
  std::uint32_t capacity = 16;
  std::uint32_t peak = 0;  // the largest size since it was last empty
  TaskId key = no_task;    // the task being sifted, which is in no slot meanwhile
  std::uint32_t hole = no_index;

  bool operator==(const HeapState&) const = default;
};

struct Counts {
  std::uint64_t compares = 0;
  std::uint64_t signals = 0;
  std::uint64_t waits = 0;
  std::uint64_t timed_waits = 0;
  std::uint64_t wake_ups = 0;
  std::uint64_t wasted_wake_ups = 0;  // wake-ups after which the thread took no task, unless signalled to lead
  Nanos worst_lateness{};             // the most that a run's start, or the waiting head, was overdue

  bool operator==(const Counts&) const = default;
};

/// What one step of the scenario has led to, over all the times that it was taken.
struct StepState {
  TaskId newest = no_task;      // the last task that it scheduled
  std::uint32_t scheduled = 0;  // tasks; the next four count those that have ended so
  std::uint32_t done = 0;
  std::uint32_t failed = 0;
  std::uint32_t cancelled = 0;
  std::uint32_t rejected = 0;
  std::uint32_t result_number = 0;  // of the last time: play::Result's number and kind
  std::uint8_t result = 0;
  RunOutcome outcome{};        // of the last run of its tasks
  std::uint64_t ended_at = 0;  // State::serial when it last ended; 0 if it never has

  bool operator==(const StepState&) const = default;
};

/// What only the picture needs. A run that nobody watches does not keep it.
struct ViewerState {
  static constexpr std::uint32_t no_question = UINT32_MAX;
  static constexpr std::size_t most_extracted = 32;

  std::vector<StepState> steps;          // by the step's id; those that have not begun may be missing
  std::vector<TaskId> extracted;         // the latest keys that `extract` has taken, oldest first
  std::uint32_t question = no_question;  // the `expect` whose `ask` was posed last
  Verdict verdict = Verdict::unreached;  // of that `expect`

  bool operator==(const ViewerState&) const = default;
};

struct State {
  std::uint64_t serial = 0;  // how many of the run's events have been applied; orders states of the same instant
  Nanos now{};
  Nanos before{};  // the clock before its last move
  RunState pool = RunState::running;
  std::optional<Ending> ending;
  HeapState heap;
  std::vector<TaskState> tasks;
  std::vector<ThreadState> threads = std::vector<ThreadState>(1);  // the first stands for `nobody`
  std::vector<Slot> waiting;                                       // waiters on the queue's condition, longest first
  Slot leader = nobody;
  Slot lock_owner = nobody;
  Slot last_thread = nobody;  // the thread of the latest step
  CallPath lock_path = 0;     // the call stack in which `lock_owner` took the lock
  Counts counts;
  bool is_watched = true;
  ViewerState viewer;

  void apply(const Event& event);

  std::size_t bytes() const;

  bool operator==(const State&) const = default;
};

/// The live threads: workers in order of creation, then the others.
std::vector<Slot> threads_in_order(const State& state);

}  // namespace heapbeat::trace
