#include "explore/search.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <utility>

namespace heapbeat::explore {
namespace {

std::uint64_t choice_points_among(const std::vector<Decision>& decisions) {
  return std::ranges::count(decisions, 1U, &Decision::option);
}

/// Caps the decisions collected from one run. Trying more than this many would outlast any time budget.
constexpr std::size_t most_later_decisions = 4'000'000;

}  // namespace

Search::Search(format::SharedScenario scenario, const SearchOptions& options, Job::Pump pump)
    : options_{options},
      trial_{scenario_, options.counts_expects, [this] { return has_time(); }},
      job_{pump, [this, scenario = std::move(scenario)] {
             scenario_ = *scenario;
             scenario_.departures.clear();
             result_ = conduct();
           }} {}

Progress Search::progress() const {
  const std::chrono::duration<double> passed = std::chrono::steady_clock::now() - start_;
  return {bound_exhausted_.load(), schedules_.load(), operations_.load(), passed.count()};
}

std::optional<SearchResult> Search::wait_for(Nanos time) {
  if (job_.advance(time)) return std::nullopt;
  job_.rethrow_failure();
  return result_;
}

bool Search::has_time() const {
  // Job::yield sees a cancellation only on the job's own thread, so the helper threads must ask `job_`.
  return Job::yield() && !job_.is_cancelled() && std::chrono::steady_clock::now() - start_ < options_.budget;
}

SearchResult Search::conduct() {
  const std::vector<Decision> first_decisions = try_plan({}, most_later_decisions, 0, true);
  for (int bound = 0; bound <= full_bound && is_wanted(UINT64_MAX - 1); ++bound) {
    has_deeper_schedules_.store(false);
    if (bound > 0) exhaust(bound, first_decisions);
    if (is_wanted(UINT64_MAX - 1) && (bound == 0 || first_decisions.size() < most_later_decisions))
      bound_exhausted_.store(bound);
  }
  if (has_deeper_schedules_.load() && failed_job_.load() == UINT64_MAX)
    play_at_random(choice_points_among(first_decisions));

  SearchResult finding{bound_exhausted_.load() == full_bound ? Outcome::complete : Outcome::budget_spent};
  if (failed_job_.load() != UINT64_MAX) {
    PlannedChooser again{failed_plan_};
    finding.verdict = Outcome::failed;
    finding.invariant =
        Trial{scenario_, options_.counts_expects, [] { return true; }}.play(again, &finding.departures).value();
    // Shrinking gets its own deadline, so that a failure found at the end of the budget is still shortened.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{2};
    const auto may_shrink = [&] { return Job::yield() && std::chrono::steady_clock::now() < deadline; };
    finding.departures =
        Trial{scenario_, options_.counts_expects, may_shrink}.shrink(std::move(finding.departures), finding.invariant);
  }
  finding.progress = progress();
  return finding;
}

void Search::exhaust(int bound, const std::vector<Decision>& first_decisions) {
  share_out(first_decisions.size(), [&](std::uint64_t job) {
    Plan plan{first_decisions[job]};
    descend(plan, bound, job);
  });
}

/// Tries every extension of `plan` to `bound` decisions. A run cannot be rewound, so each is played from its start.
void Search::descend(Plan& plan, int bound, std::uint64_t job) {
  if (std::ssize(plan) == bound) {
    // One later decision is proof enough that there are schedules beyond the bound.
    const bool is_known = has_deeper_schedules_.load();
    if (!try_plan(plan, is_known ? 0 : 1, job, true).empty()) has_deeper_schedules_.store(true);
    return;
  }
  for (const Decision decision : try_plan(plan, most_later_decisions, job, false)) {
    if (!is_wanted(job)) return;
    plan.push_back(decision);
    descend(plan, bound, job);
    plan.pop_back();
  }
}

void Search::play_at_random(std::uint64_t choice_points) {
  share_out(UINT64_MAX, [&](std::uint64_t job) {
    PriorityChooser chooser{play::Random{scenario_.seed}.next() + job, choice_points};
    if (fails(chooser, true)) note_failure(chooser.decisions, job);
  });
}

std::vector<Decision> Search::try_plan(const Plan& plan, std::size_t decisions_wanted, std::uint64_t job, bool is_new) {
  PlannedChooser chooser{plan, decisions_wanted};
  if (fails(chooser, is_new)) note_failure(plan, job);
  return std::move(chooser.later_decisions);
}

bool Search::fails(sim::Chooser& chooser, bool is_new) {
  const Fault fault = trial_.play(chooser);
  schedules_.fetch_add(is_new ? 1 : 0, std::memory_order_relaxed);
  operations_.fetch_add(chooser.operations, std::memory_order_relaxed);
  return fault.has_value();
}

void Search::note_failure(const Plan& plan, std::uint64_t job) {
  const std::lock_guard lock{mutex_};
  if (job >= failed_job_.load()) return;
  failed_job_.store(job);
  failed_plan_ = plan;
}

void Search::share_out(std::uint64_t jobs, const std::function<void(std::uint64_t)>& work) {
  std::atomic<std::uint64_t> next{0};
  const auto take_jobs = [&] {
    for (std::uint64_t job = next++; job < jobs && is_wanted(job); job = next++) work(job);
  };
  std::vector<std::future<void>> others;
  for (unsigned core = 1; !is_in_browser && core < std::thread::hardware_concurrency(); ++core)
    others.push_back(std::async(std::launch::async, take_jobs));
  take_jobs();
  for (std::future<void>& other : others) {
    while (other.wait_for(std::chrono::milliseconds{1}) != std::future_status::ready) Job::yield();
    other.get();
  }
}

}  // namespace heapbeat::explore
