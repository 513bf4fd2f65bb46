#pragma once

#include <optional>

#include "format/scenario.hpp"
#include "trace/state.hpp"

namespace heapbeat::play {

/// Decides which of a scenario's own words a run may show: its `say`s, questions, checks, `about` and takeaway.
///
/// An author writes them for one run, and in another they may be false. The run's events carry the decision, so the
/// window, the transcript and the exports all leave out the same text.
class Narration {
 public:
  /// `run` says whether this is the scenario's default run or its broken run; empty if it is neither.
  explicit Narration(std::optional<format::WrittenFor> run = format::WrittenFor::default_run) : run_{run} {}

  void note(const trace::Event& event, const trace::State& state);

  std::optional<format::WrittenFor> run() const { return run_; }

  /// Whether the step was written for the other run (default or broken). Such an `expect` is not even counted.
  bool passes_over(const format::Step& step) const {
    return step.written_for != run_.value_or(format::WrittenFor::default_run);
  }

  bool tells(const format::Step& step) const { return tells_takeaway() && !passes_over(step) && !step.is_outdated; }
  bool tells_takeaway() const { return run_ && !has_what_if_begun_; }

  /// `about` describes what the set-up leaves, which a later difference cannot change.
  bool tells_about() const { return !has_differed(); }

  /// Whether a what-if, a departure or a skipped rule has made this run differ from the default one so far.
  bool has_differed() const { return has_what_if_begun_ || has_departed_; }

 private:
  std::optional<format::WrittenFor> run_;
  bool has_what_if_begun_ = false;
  bool has_departed_ = false;
};

/// Whether the scenario's rules and departures are those of its `broken` entry.
bool is_broken_run(const format::Scenario& scenario);

/// Whether a struck-out rule or a departure changes the run anywhere. It plays the run to find out.
bool differs_from_default(const format::Scenario& scenario);

}  // namespace heapbeat::play
