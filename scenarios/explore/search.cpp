#include "explore/search.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <utility>

namespace heapbeat::explore {
namespace {

format::Scenario on_default_schedule(format::Scenario scenario) {
  scenario.departures.clear();
  return scenario;
}

/// Calls `visit` with each turn that the run could have taken after its last, until that returns false.
template <class Visit>
void for_each_later_turn(const CountingChooser& run, Visit visit) {
  for (std::uint32_t fork = run.turns.empty() ? 0 : run.turns.back().fork + 1; fork < run.widths.size(); ++fork) {
    for (std::uint32_t option = 1; option < run.widths[fork]; ++option) {
      if (!visit(Turn{fork, option})) return;
    }
  }
}

}  // namespace

Search::Search(format::Scenario scenario, const SearchOptions& options)
    : scenario_{on_default_schedule(std::move(scenario))},
      options_{options},
      trial_{scenario_, options.counts_expects, [this] { return has_time(); }},
      finding_{std::async(std::launch::async, [this] { return conduct(); })} {}

Search::~Search() { cancel(); }

Progress Search::progress() const {
  const std::chrono::duration<double> passed = std::chrono::steady_clock::now() - start_;
  return {bound_exhausted_.load(), schedules_.load(), operations_.load(), passed.count()};
}

std::optional<Finding> Search::wait_for(Nanos time) {
  return finding_.wait_for(time) == std::future_status::ready ? std::optional{finding_.get()} : std::nullopt;
}

bool Search::has_time() const {
  return !is_cancelled_.load() && std::chrono::steady_clock::now() - start_ < options_.budget;
}

Finding Search::conduct() {
  // Beyond this, even one departure at each fork would outlast any budget.
  constexpr std::size_t most_first_turns = 4'000'000;
  PlannedChooser usual{{}};
  try_schedule(usual, 0);
  std::vector<Turn> first_turns;
  for_each_later_turn(usual, [&](Turn turn) {
    first_turns.push_back(turn);
    return first_turns.size() < most_first_turns;
  });
  for (int bound = 0; bound <= full_bound && is_wanted(UINT64_MAX - 1); ++bound) {
    has_deeper_schedules_.store(false);
    if (bound > 0) exhaust(bound, first_turns);
    if (is_wanted(UINT64_MAX - 1) && (bound == 0 || first_turns.size() < most_first_turns))
      bound_exhausted_.store(bound);
  }
  if (has_deeper_schedules_.load() && failed_job_.load() == UINT64_MAX) play_at_random(usual.widths.size());

  Finding finding{bound_exhausted_.load() == full_bound ? Verdict::complete : Verdict::budget_spent};
  if (failed_job_.load() != UINT64_MAX) {
    PlannedChooser again{failed_plan_};
    finding.verdict = Verdict::failed;
    finding.invariant =
        Trial{scenario_, options_.counts_expects, [] { return true; }}.play(again, &finding.departures).value();
    // A failure that is found as the budget ends still deserves to be made short.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{2};
    const auto may_shrink = [&] { return !is_cancelled_.load() && std::chrono::steady_clock::now() < deadline; };
    finding.departures =
        Trial{scenario_, options_.counts_expects, may_shrink}.shrink(std::move(finding.departures), finding.invariant);
  }
  finding.progress = progress();
  return finding;
}

void Search::exhaust(int bound, const std::vector<Turn>& first_turns) {
  share_out(first_turns.size(), [&](std::uint64_t job) {
    Plan plan{first_turns[job]};
    descend(plan, bound, job);
  });
}

/// Runs keep no state to go back to, so each schedule is played from its start.
void Search::descend(Plan& plan, int bound, std::uint64_t job) {
  PlannedChooser chooser{plan};
  const bool is_new = std::ssize(plan) == bound;
  try_schedule(chooser, job, is_new);
  for_each_later_turn(chooser, [&](Turn turn) {
    if (is_new) has_deeper_schedules_.store(true, std::memory_order_relaxed);
    if (is_new || !is_wanted(job)) return false;
    plan.push_back(turn);
    descend(plan, bound, job);
    plan.pop_back();
    return true;
  });
}

void Search::play_at_random(std::uint64_t forks) {
  share_out(UINT64_MAX, [&](std::uint64_t job) {
    PriorityChooser chooser{play::Random{scenario_.seed}.next() + job, forks};
    try_schedule(chooser, job);
  });
}

void Search::try_schedule(CountingChooser& chooser, std::uint64_t job, bool is_new) {
  const Fault fault = trial_.play(chooser);
  schedules_.fetch_add(is_new ? 1 : 0, std::memory_order_relaxed);
  operations_.fetch_add(chooser.operations, std::memory_order_relaxed);
  if (!fault) return;
  const std::lock_guard lock{mutex_};
  if (job >= failed_job_.load()) return;
  failed_job_.store(job);
  failed_plan_ = chooser.turns;
}

void Search::share_out(std::uint64_t jobs, const std::function<void(std::uint64_t)>& work) {
  std::atomic<std::uint64_t> next{0};
  const auto take_jobs = [&] {
    for (std::uint64_t job = next++; job < jobs && is_wanted(job); job = next++) work(job);
  };
  std::vector<std::future<void>> others;
  for (unsigned core = 1; core < std::thread::hardware_concurrency(); ++core)
    others.push_back(std::async(std::launch::async, take_jobs));
  take_jobs();
  for (std::future<void>& other : others) other.get();
}

}  // namespace heapbeat::explore
