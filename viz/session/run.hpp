#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>
#include <vector>

#include "format/scenario.hpp"
#include "play/play.hpp"
#include "scene/overview.hpp"
#include "support/job.hpp"
#include "trace/lanes.hpp"
#include "trace/recording.hpp"
#include "words/failure_notes.hpp"
#include "words/latest.hpp"

namespace heapbeat::session {

/// A scenario with its overview. Making one takes long for a large scenario.
struct Surveyed {
  explicit Surveyed(format::Scenario loaded)
      : scenario{format::shared(std::move(loaded))}, overview{std::make_shared<const scene::Overview>(*scenario)} {}

  format::SharedScenario scenario;
  std::shared_ptr<const scene::Overview> overview;
};

/// Plays a scenario as a background job, into a recording that the window reads at the same time.
/// A simulation pauses when it is far ahead of the viewer; a "live" run, on real threads, never does.
class Run final : private play::Listener {
 public:
  Run(const Surveyed& surveyed, const play::Options& options, Job::Pump pump);

  /// The job that plays the scenario. It parks while the recording is far ahead of the viewer.
  Job& job() { return job_; }
  const Job& job() const { return job_; }

  const Surveyed& surveyed() const { return scenarios_.back(); }
  const format::Scenario& scenario() const { return *surveyed().scenario; }
  const scene::Overview& overview() const { return *surveyed().overview; }
  const trace::Recording& recording() const { return recording_; }
  const words::FailureNotes& notes() const { return notes_; }
  const trace::Lanes& lanes() const { return lanes_; }
  bool is_live() const { return is_live_; }

  /// The step at which the set-up ends; 0 if there is none, or none yet.
  std::uint64_t end_of_setup() const { return end_of_setup_.load(); }

  bool is_setting_up() const { return is_setting_up_.load(); }

  /// For live runs: `present` is the time since the start, and `amend` swaps in a scenario with a what-if added.
  Nanos present() const {
    return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start_);
  }
  void amend(Surveyed surveyed);

  /// The options of a `choice_point` event: at most nine, for the keys A to I, and none if it is too old to be kept.
  play::ChoicePoint choice_point(std::uint32_t number) const {
    return choice_points_.at(number).value_or(play::ChoicePoint{});
  }

  /// Whether some of the scenario's departures from the default schedule never applied. Valid once the run ends.
  bool has_unapplied_departures() const { return has_unapplied_.load(); }

  /// Reports a viewer's position, so that the run can continue. With two viewers (an export), the furthest counts.
  void keep_ahead_of(trace::Position viewed);

  /// Why the run broke off, if it did; for example, that no thread could be started.
  std::string take_failure();

 private:
  static constexpr std::uint64_t lead = 1'000'000;  // how many events a simulation may run ahead of the viewer

  bool is_far_ahead() const;

  void on_event(const trace::Event& event, const trace::State& state) override;
  std::uint32_t on_failure(const std::vector<play::Failure>& failures) override { return notes_.add(failures); }
  std::uint32_t on_choice_point(const play::ChoicePoint& choice_point) override;
  bool wants_more() override;
  const format::Scenario* amended_scenario() override;

  std::vector<Surveyed> scenarios_;  // the original, then each amended version
  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  const bool is_live_;
  trace::Recording recording_;
  trace::Lanes lanes_;
  words::FailureNotes notes_;
  words::Latest<play::ChoicePoint> choice_points_{lead + lead / 10};  // holds all those ahead of the viewer
  std::atomic<bool> is_setting_up_;  // cleared early by a choice point, a departure or a broken invariant
  std::atomic<bool> has_unapplied_{false};
  std::atomic<std::uint64_t> end_of_setup_{0};

  mutable std::mutex mutex_;  // guards `viewed_`, and changes to `scenarios_`
  trace::Position viewed_;
  Job job_;  // declared last, so that the job stops before the members that it uses are destroyed
};

}  // namespace heapbeat::session
