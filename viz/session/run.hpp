#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <list>
#include <mutex>
#include <string>
#include <thread>

#include "format/scenario.hpp"
#include "play/play.hpp"
#include "trace/lanes.hpp"
#include "trace/recording.hpp"
#include "words/failure_notes.hpp"
#include "words/latest.hpp"

namespace heapbeat::session {

/// Plays a scenario on a background thread, into a recording that the window reads meanwhile.
/// A simulation keeps a bounded way ahead of the viewer; real threads wait for nobody.
class Run final : private play::Listener {
 public:
  Run(format::Scenario scenario, const play::Options& options);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  ~Run() override;

  const format::Scenario& scenario() const { return scenarios_.back(); }
  const trace::Recording& recording() const { return recording_; }
  const words::FailureNotes& notes() const { return notes_; }
  const trace::Lanes& lanes() const { return lanes_; }
  bool is_live() const { return is_live_; }

  /// The step at which the set-up ends; 0 if there is none, or none yet.
  std::uint64_t end_of_setup() const { return end_of_setup_.load(); }

  bool is_setting_up() const { return is_setting_up_.load(); }

  /// Of a live run: its clock, and a way to add what-ifs to it.
  Nanos present() const {
    return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start_);
  }
  void amend(format::Scenario scenario);

  /// Of a `choice point` event. It has the options that keys 1 to 9 can pick, or none if it has been dropped.
  play::ChoicePoint choice_point(std::uint32_t number) const {
    return choice_points_.at(number).value_or(play::ChoicePoint{});
  }

  /// Known once the run has stopped.
  bool has_unapplied_departures() const { return has_unapplied_.load(); }

  /// A viewer has got this far. An export is a second viewer, so the furthest counts.
  void keep_ahead_of(trace::Position viewed);

  /// Waits a part of a frame at most, which is all that a lesson needs.
  void await_briefly();

  /// Whether the recording may grow without anybody asking for more.
  bool is_producing() const;

  /// Ends the run without waiting for it: freeing a million tasks takes many frames.
  void abandon();
  bool has_stopped() const;

  /// Why the run broke off, if it did; for example, that no thread could be started.
  std::string take_failure();

 private:
  static constexpr std::uint64_t lead = 1'000'000;  // in events

  void produce(const format::Scenario& first, const play::Options& options);
  bool is_far_ahead() const;

  void on_event(const trace::Event& event, const trace::State& state) override;
  std::uint32_t on_failure(const std::vector<play::Failure>& failures) override { return notes_.add(failures); }
  std::uint32_t on_choice_point(const play::ChoicePoint& choice_point) override;
  bool wants_more() override;
  const format::Scenario* amended_scenario() override;

  std::list<format::Scenario> scenarios_;  // each an amendment of the one before
  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  const bool is_live_;
  trace::Recording recording_;
  trace::Lanes lanes_;
  words::FailureNotes notes_;
  words::Latest<play::ChoicePoint> choice_points_{lead + lead / 10};  // so none ahead of the viewer is dropped
  std::atomic<bool> is_setting_up_;  // a set-up in which the run departs or breaks is not skipped over
  std::atomic<bool> has_unapplied_{false};
  std::atomic<std::uint64_t> end_of_setup_{0};

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  trace::Position viewed_;
  bool is_abandoned_ = false;
  bool has_stopped_ = false;
  std::string failure_;
  std::thread producer_;
};

}  // namespace heapbeat::session
