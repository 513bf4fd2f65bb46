#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "explore/choosers.hpp"
#include "explore/trial.hpp"
#include "format/scenario.hpp"
#include "heapbeat/detail/os_runtime.hpp"
#include "support/job.hpp"

namespace heapbeat::explore {

/// Every schedule with up to this many departures is tried.
inline constexpr int full_bound = 3;

struct SearchOptions {
  Nanos budget = std::chrono::seconds{10};
  bool counts_expects = false;
};

enum class Outcome : std::uint8_t { failed, complete, budget_spent };

struct Progress {
  int bound_exhausted = -1;
  std::uint64_t schedules = 0;
  std::uint64_t operations = 0;  // locks, atomics, signals and switches
  double seconds = 0;
};

struct SearchResult {
  Outcome verdict = Outcome::budget_spent;
  std::string invariant;  // the name of the broken invariant, or "expect" if an `expect` was not met
  std::vector<format::Departure> departures;
  Progress progress;
};

/// Looks, on all cores, for a schedule under which the scenario breaks an invariant: first all with 0, 1, 2 and 3
/// departures from the default one, then random ones. The scenario's own departures are left out.
class Search {
 public:
  Search(format::SharedScenario scenario, const SearchOptions& options, Job::Pump pump = Job::Pump::caller);

  Progress progress() const;
  void cancel() { job_.cancel(); }

  /// Searches for up to about this long. Returns whether there is more to do.
  bool advance(Nanos time) { return job_.advance(time); }

  /// Does the same. Returns the result, or nullopt if the search is not finished.
  std::optional<SearchResult> wait_for(Nanos time);

 private:
  using Plan = std::vector<Decision>;

  SearchResult conduct();
  void exhaust(int bound, const std::vector<Decision>& first_decisions);
  void descend(Plan& plan, int bound, std::uint64_t job);
  void play_at_random(std::uint64_t choice_points);

  /// Plays `plan`; returns about `decisions_wanted` decisions that could follow. Only an `is_new` schedule is counted.
  std::vector<Decision> try_plan(const Plan& plan, std::size_t decisions_wanted, std::uint64_t job, bool is_new);
  bool fails(sim::Chooser& chooser, bool is_new);
  void note_failure(const Plan& plan, std::uint64_t job);
  bool has_time() const;
  bool is_wanted(std::uint64_t job) const { return job < failed_job_.load() && has_time(); }

  /// Calls `work` with 0, 1, 2 and so on below `jobs`, from all cores, while those jobs are wanted.
  void share_out(std::uint64_t jobs, const std::function<void(std::uint64_t)>& work);

  format::Scenario scenario_;
  const SearchOptions options_;
  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  const Trial trial_;
  std::atomic<bool> has_deeper_schedules_{false};
  std::atomic<int> bound_exhausted_{-1};

  // The lowest-numbered job that has failed. It wins, so that the result does not depend on which core was quicker.
  std::atomic<std::uint64_t> failed_job_{UINT64_MAX};

  // Every core writes these after every schedule, so they are kept off the cache line of the read-mostly fields.
  alignas(OsRuntime::cache_line) std::atomic<std::uint64_t> schedules_{0};
  std::atomic<std::uint64_t> operations_{0};
  std::mutex mutex_;
  Plan failed_plan_;
  SearchResult result_;
  Job job_;  // last, because its destructor waits for the search
};

}  // namespace heapbeat::explore
