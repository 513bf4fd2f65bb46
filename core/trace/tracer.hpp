#pragma once

#include <cstdint>
#include <functional>
#include <mutex>

#include "trace/event.hpp"
#include "trace/state.hpp"

namespace heapbeat::trace {

/// How a scenario is being played, which decides which events become steps for the viewer.
enum class RunKind : std::uint8_t { unwatched, simulated, live, heap_only };

/// Sets `is_step` and `closes`, given the state before the event.
void pace(Event& event, const State& state, RunKind kind);

class Observer {
 public:
  virtual ~Observer() = default;

  /// `state` already includes the event. This may be called under the executor's locks, so it must not block.
  virtual void on_event(const Event& event, const State& state) = 0;
};

/// Puts the events of all threads in one order, applies each to the State, and passes it to the Observer.
class Tracer {
 public:
  using Clock = std::function<Nanos()>;

  /// A run on real threads passes `live_clock`, which is read at every event. A simulation reports clock events itself.
  Tracer(RunKind kind, Observer& observer, Clock live_clock = nullptr);

  /// Locks out other OS threads' events. Hold it to use any member below but `report`. A simulation needs no lock.
  std::unique_lock<std::mutex> hold() {
    return live_clock_ ? std::unique_lock{mutex_} : std::unique_lock<std::mutex>{};
  }

  /// Records an event. It is modified in place, because copying a freshly built Event stalls the processor.
  void report(Event&& event) {
    if (live_clock_) return report_live(event);
    if (!state_.ending) pass_on(event);
  }

  /// Like `report`, for a caller that has called `hold`. Both drop events that come after the run's end.
  void report_held(Event event);

  /// The executor's rules that this run switches off, to show what goes wrong without them.
  RuleSet struck_rules;

  /// Whether to report what threads read of the pool's state, which is how a race is told.
  bool tells_reads = false;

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
