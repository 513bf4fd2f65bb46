#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "format/scenario.hpp"
#include "play/history.hpp"
#include "play/result.hpp"
#include "support/platform.hpp"
#include "trace/invariants.hpp"
#include "trace/state.hpp"
#include "trace/tracer.hpp"

namespace heapbeat::play {

struct Options {
  bool real_threads = false;
  bool checks_expects_anyway = false;   // check `expect`s even when departures change the schedule
  bool checks_told_only = false;        // skip `expect`s in a run that they were not written for
  bool stops_at_choice_points = false;  // make a step of each place where another thread could run
  double time_scale = 1;                // on real threads: seconds of the scenario in one real second
  std::uint32_t limit_divisor = 1;      // in a simulation: divides every limit in limits.hpp
};

/// A heap scenario has neither clock nor workers, so there is nothing for real threads to change.
inline bool is_live(const format::Scenario& scenario, const Options& options) {
  return !is_in_browser && options.real_threads && !scenario.is_heap_only;
}

/// A check that did not hold.
struct Failure {
  const format::Check* check = nullptr;
  format::Value actual;
};

/// A place where more than one thread could move next.
struct ChoicePoint {
  std::vector<format::Departure> options;  // the default is first; one without a target lets the clock move
  std::size_t taken = 0;
  std::vector<format::Departure> earlier;  // the departures that the run has taken before
};

/// Callbacks for following a run as it is played. All have defaults, so override only those that you need.
class Listener : public trace::Observer {
 public:
  void on_event(const trace::Event& /*event*/, const trace::State& /*state*/) override {}

  /// Return false to skip `on_event` and the marking of steps, which makes the run faster.
  virtual bool watches_events() const { return true; }

  virtual void on_breach() {}

  /// Called when a script resumes after one of its top-level steps.
  virtual void on_step(std::size_t /*script*/, std::size_t /*index*/, const Result& /*result*/,
                       const trace::State& /*state*/) {}

  /// Called before a failed `check` event. The number returned is stored in the event, as a key to these details.
  virtual std::uint32_t on_failure(const std::vector<Failure>& /*failures*/) { return 0; }

  /// Like `on_failure`, for a `choice_point` event. Called only with Options::stops_at_choice_points.
  virtual std::uint32_t on_choice_point(const ChoicePoint& /*choice_point*/) { return 0; }

  /// Polled every few thousand events, or few milliseconds on real threads. It may block; false abandons the run.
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
  std::vector<Failure> failures;  // from the first time that the `expect` failed
};

struct Playthrough {
  trace::State end;
  std::vector<TaskRun> runs;
  std::map<format::StepId, Judgement> expects;
  std::vector<format::Value> final_values;  // what each check of the top-level expect found
  std::optional<trace::Breach> breach;      // the first invariant that was violated
  std::vector<format::Departure> unapplied;
  std::string limit;  // which limit ended the run, if one did

  std::size_t count(trace::Verdict verdict) const;
  bool is_success() const;
};

/// Plays the scenario to its end, in a simulation or on real threads as the options say.
Playthrough play(const format::Scenario& scenario, const Options& options, Listener& listener);

/// The part of `play` for OS threads. The calling thread starts the scripts and what-ifs, and polls until the end.
Playthrough play_live(const format::Scenario& scenario, double time_scale, Listener& listener);

}  // namespace heapbeat::play
