#pragma once

#include <cstdint>
#include <functional>
#include <mutex>

#include "trace/event.hpp"
#include "trace/pacing.hpp"
#include "trace/state.hpp"

namespace heapbeat::trace {

class Observer {
 public:
  virtual ~Observer() = default;

  /// `state` has the event applied. Called under the executor's locks, so it must not wait.
  virtual void on_event(const Event& event, const State& state) = 0;
};

/// Puts the reports of all threads in one order, folds them, and passes them on.
class Tracer {
 public:
  using Clock = std::function<Nanos()>;

  /// A live run gives its clock, which is read at every event; a simulation reports its own jumps.
  Tracer(RunKind kind, Observer& observer, Clock live_clock = nullptr);

  /// Holds back the events of other OS threads. Needed for all that follows but `report`.
  std::unique_lock<std::mutex> hold() {
    return live_clock_ ? std::unique_lock{mutex_} : std::unique_lock<std::mutex>{};
  }

  /// The event is completed where it stands: to copy one that has just been put together stalls the processor.
  void report(Event&& event) {
    if (live_clock_) return report_live(event);
    if (!state_.ending) pass_on(event);
  }

  /// Events after the end are dropped.
  void report_held(Event event);

  /// The rules that the run's probe does not keep.
  RuleSet struck_rules;

  const State& state() const { return state_; }
  State take_state() { return std::move(state_); }

  /// Reports a new thread, and returns its slot.
  Slot start_thread(Slot parent, ThreadKind kind, std::uint32_t number);

 private:
  void pass_on(Event& event) {
    if (kind_ != RunKind::unwatched) pace(event, state_, kind_);
    state_.apply(event);
    observer_.on_event(event, state_);
  }

  void report_live(const Event& event);

  RunKind kind_;
  Observer& observer_;
  Clock live_clock_;
  std::mutex mutex_;
  State state_;
};

}  // namespace heapbeat::trace
