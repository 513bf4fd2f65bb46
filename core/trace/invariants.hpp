#pragma once

// What must be true of any run, on any schedule. Each checker follows the events, and costs about as much as the
// operation that it checks.

#include <cstdint>
#include <vector>

#include "trace/event.hpp"
#include "trace/state.hpp"

namespace heapbeat::trace {

enum class Invariant : std::uint8_t {
  // Checked as events arrive.
  heap_order,
  stored_index,
  least_first,
  never_early,
  no_overlap,
  once_per_due_time,
  // Checked whenever no thread can run.
  head_is_watched,
  queue_has_worker,
  shutdown_policy,
  terminates,
};

struct Breach {
  Invariant invariant{};
  TaskId task = no_task;
  std::uint32_t other = 0;  // a second task if `names_second_task`; for head_is_watched, a waiting worker's slot

  bool operator==(const Breach&) const = default;
};

constexpr bool names_second_task(Invariant invariant) {
  return invariant == Invariant::heap_order || invariant == Invariant::least_first;
}

/// Reads from the executor itself the facts that the invariants need and no event carries.
class Inspector {
 public:
  virtual ~Inspector() = default;

  /// The heap index stored in the task at this array index. Call it only under the queue's lock.
  virtual std::uint32_t stored_index(std::uint32_t slot) const = 0;
  virtual bool runs_delayed_after_shutdown() const = 0;
  virtual bool runs_periodic_after_shutdown() const = 0;
};

class Invariants {
 public:
  /// Returns false if the event broke an invariant. `state` already includes the event.
  bool hold_after(const Event& event, const State& state, const Inspector& inspector) {
    return !row_of(event.point).is_checked || follow(event, state, inspector);
  }

  /// Checks what must hold when no thread can run. A timeout later than `horizon` never fires.
  bool hold_at_rest(const State& state, const Inspector& inspector, Nanos horizon);

  /// What was violated. Valid once `hold_after` or `hold_at_rest` has returned false.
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
  std::vector<Nanos> dues_;             // due times by heap index, so that order checks need not look up tasks
  std::vector<std::uint32_t> written_;  // the slots that the current operation has filled
  Nanos key_due_{};                     // of the task that is being sifted
  bool has_misplaced_tie_ = false;
  std::vector<LastRun> last_runs_;
  std::vector<TaskId> offered_;  // tasks queued after shutdown, since the last check at rest
  int policy_checked_ = -1;      // the state and policies under which the whole queue was last checked
  bool is_emptied_by_client_ = false;
};

}  // namespace heapbeat::trace
