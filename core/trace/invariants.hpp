#pragma once

// What must be true of any run, on any schedule. Each checker follows the events, and costs about as much as the
// operation that it checks.

#include <cstdint>
#include <vector>

#include "trace/event.hpp"
#include "trace/state.hpp"

namespace heapbeat::trace {

enum class Invariant : std::uint8_t {
  // Between queue operations.
  heap_order,
  stored_index,
  least_first,
  never_early,
  no_overlap,
  once_per_due_time,
  // Whenever no thread can run.
  head_is_watched,
  queue_has_worker,
  shutdown_policy,
  terminates,
};

struct Breach {
  Invariant invariant{};
  TaskId task = no_task;
  std::uint32_t other = 0;  // see `names_second_task`; for head_is_watched, a thread

  bool operator==(const Breach&) const = default;
};

constexpr bool names_second_task(Invariant invariant) {
  return invariant == Invariant::heap_order || invariant == Invariant::least_first;
}

/// What no event tells, and so is asked of the executor itself.
class Inspector {
 public:
  virtual ~Inspector() = default;

  /// Under the queue's lock: the index that the task in this slot stores.
  virtual std::uint32_t stored_index(std::uint32_t slot) const = 0;
  virtual bool runs_delayed_after_shutdown() const = 0;
  virtual bool runs_periodic_after_shutdown() const = 0;
};

class Invariants {
 public:
  /// `state` has the event applied.
  bool hold_after(const Event& event, const State& state, const Inspector& inspector) {
    return !row_of(event.point).is_checked || follow(event, state, inspector);
  }

  /// No thread can run. A timeout later than `horizon` never fires.
  bool hold_at_rest(const State& state, const Inspector& inspector, Nanos horizon);

  /// Once one of those has said no.
  const Breach& breach() const { return breach_; }

 private:
  struct LastRun {
    Nanos due = forever;
    bool has_ended = true;
  };

  bool follow(const Event& event, const State& state, const Inspector& inspector);
  bool broken(const Breach& breach);
  void note_write(std::uint32_t slot, Nanos due);

  bool heap_is_ordered(const State& state);
  bool indices_are_stored(const Inspector& inspector, const State& state);
  bool least_is_first(const Event& taking, const State& state);
  bool run_may_begin(const Event& beginning, const State& state);
  bool head_is_watched(const State& state, Nanos horizon);
  bool queue_has_worker(const State& state);
  bool policy_is_kept(const State& state, const Inspector& inspector);
  bool pool_terminates(const State& state);

  Breach breach_;
  std::vector<Nanos> dues_;             // by slot, so that a check of the order need not visit the tasks
  std::vector<std::uint32_t> written_;  // the slots that the current operation has filled
  bool has_misplaced_tie_ = false;
  std::vector<LastRun> last_runs_;
  std::vector<TaskId> offered_;  // to a shut-down pool, since the last rest
  int policy_checked_ = -1;      // the state and policies under which the whole queue was last checked
  bool is_emptied_by_client_ = false;
};

}  // namespace heapbeat::trace
