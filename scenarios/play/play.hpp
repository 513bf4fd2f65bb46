#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "format/scenario.hpp"
#include "play/history.hpp"
#include "play/result.hpp"
#include "trace/invariants.hpp"
#include "trace/state.hpp"
#include "trace/tracer.hpp"

namespace heapbeat::play {

struct Options {
  bool real_threads = false;
  bool checks_expects_anyway = false;   // they describe the default schedule, so departures leave them unchecked
  bool checks_told_only = false;        // in a run that its expects were not written for, they are not checked
  bool stops_at_choice_points = false;  // each place where another thread could move is a step
  double time_scale = 1;                // on real threads: seconds of the scenario in one real second
  std::uint32_t limit_divisor = 1;      // in a simulation: the run gets this many times less than limits.hpp allows
};

/// A heap scenario has neither clock nor workers, so there is nothing for real threads to change.
inline bool is_live(const format::Scenario& scenario, const Options& options) {
  return options.real_threads && !scenario.is_heap_only;
}

/// A check that did not hold.
struct Failure {
  const format::Check* check = nullptr;
  format::Value actual;
};

/// A place where more than one thread could move next.
struct ChoicePoint {
  std::vector<format::Departure> options;  // the first is the default schedule's; no target lets the clock move
  std::size_t taken = 0;
  std::vector<format::Departure> earlier;  // the departures that the run has taken before
};

/// Follows a run as it is played. Every method may be left as it is.
class Listener : public trace::Observer {
 public:
  void on_event(const trace::Event& /*event*/, const trace::State& /*state*/) override {}

  /// A run is quicker if nobody needs `on_event`, or which events are steps.
  virtual bool watches_events() const { return true; }

  virtual void on_breach() {}

  /// A script goes on after one of its top-level steps.
  virtual void on_step(std::size_t /*script*/, std::size_t /*index*/, const Result& /*result*/,
                       const trace::State& /*state*/) {}

  /// Comes before the `check` event; what it returns goes into that event as the note's number.
  virtual std::uint32_t on_failure(const std::vector<Failure>& /*failures*/) { return 0; }

  /// Likewise for the `choice point` event, if the options ask for those.
  virtual std::uint32_t on_choice_point(const ChoicePoint& /*choice_point*/) { return 0; }

  /// Asked every few thousand events or milliseconds, outside all locks. It may wait; false abandons the run.
  virtual bool wants_more() { return true; }

  /// On real threads: the scenario with the what-ifs that have been added since the start. It and all earlier ones
  /// must outlive the run. A listener that gives one keeps an idle run open, since more may come.
  virtual const format::Scenario* amended_scenario() { return nullptr; }
};

class ResultListener : public Listener {
 public:
  bool watches_events() const final { return false; }
};

struct Judgement {
  trace::Verdict verdict = trace::Verdict::unreached;
  std::vector<Failure> failures;  // the first time that it failed
};

struct Playthrough {
  trace::State end;
  std::vector<TaskRun> runs;
  std::map<format::StepId, Judgement> expects;
  std::vector<format::Value> final_values;  // what each check of the top-level expect found
  std::optional<trace::Breach> breach;      // the first
  std::vector<format::Departure> unapplied;
  std::string limit;  // which limit ended the run, if one did

  std::size_t count(trace::Verdict verdict) const;
  bool is_success() const;
};

/// Plays the scenario on the one executor, to its end.
Playthrough play(const format::Scenario& scenario, const Options& options, Listener& listener);

}  // namespace heapbeat::play
