#include "mark/assignment.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "format/load.hpp"
#include "format/load_error.hpp"
#include "play/checks.hpp"
#include "play/play.hpp"
#include "support/enum_names.hpp"

namespace heapbeat::marking {
namespace {

/// Submissions get a fraction of the usual limits. Those count work, not time, so marks agree on every machine.
constexpr std::uint32_t homework_limit_divisor = 50;

bool strikes_more_rules(const format::Scenario& submission, const format::Scenario& terms) {
  return std::ranges::any_of(enum_values<Rule>,
                             [&](Rule rule) { return submission.without.has(rule) && !terms.without.has(rule); });
}

/// Removes the what-ifs with their steps and tasks, which come last in the scenario's tables.
void remove_what_ifs(format::Scenario& scenario) {
  for (const format::WhatIf& what_if : std::exchange(scenario.what_ifs, {})) {
    if (!what_if.steps.empty() && what_if.steps.front() < scenario.steps.size())
      scenario.steps.resize(what_if.steps.front());
  }
  std::size_t tasks = 0;
  for (const format::Step& step : scenario.steps) {
    if (step.verb == format::Verb::schedule) tasks = std::max<std::size_t>(tasks, step.options + 1);
  }
  scenario.task_options.resize(tasks);
}

}  // namespace

bool Mark::has_passed() const { return !findings.empty() && std::ranges::all_of(findings, &Finding::holds); }

Assignment::Assignment(format::Scenario scenario) : terms_{std::move(scenario)} {
  if (checks().empty()) {
    throw format::LoadError{terms_.source, {}, "the assignment has no checks; put them in a top-level expect"};
  }
}

const std::vector<format::Check>& Assignment::checks() const {
  static const std::vector<format::Check> none;
  return terms_.final_expect ? terms_.steps[*terms_.final_expect].checks : none;
}

std::vector<std::string_view> Assignment::impose_terms(format::Scenario& submission) const {
  std::vector<std::string_view> ignored;
  if (!terms_.pool.empty()) {
    const bool is_same_pool = std::ranges::is_permutation(submission.pool, terms_.pool);
    if (!submission.pool.empty() && !is_same_pool) ignored.emplace_back("pool");
    submission.pool = terms_.pool;
  }
  if (terms_.until) {
    if (submission.until && submission.until != terms_.until) ignored.emplace_back("until");
    submission.until = terms_.until;
  }
  if (strikes_more_rules(submission, terms_)) ignored.emplace_back("without");
  submission.without = terms_.without;
  if (!std::exchange(submission.departures, {}).empty()) ignored.emplace_back("departures");
  if (!submission.what_ifs.empty()) ignored.emplace_back("what_if");
  remove_what_ifs(submission);
  submission.broken.reset();
  submission.periodic_tail = format::periodic_tail(submission);

  for (format::Step& step : submission.steps) step.checks.clear();
  submission.final_expect = static_cast<format::StepId>(submission.steps.size());
  submission.steps.push_back({.verb = format::Verb::expect, .checks = checks()});
  return ignored;
}

Mark Assignment::mark(format::Scenario submission) const {
  Mark mark{.ignored = impose_terms(submission)};
  const auto set = std::ranges::find(submission.steps, format::Verb::set, &format::Step::verb);
  if (!terms_.pool.empty() && set != submission.steps.end()) {
    mark.set_step = set->where;
    return mark;
  }

  play::ResultListener nobody;
  play::Playthrough run = play::play(submission, {.limit_divisor = homework_limit_divisor}, nobody);
  // A spinning run fails, unless the assignment checks the end's `reason` and so may be asking for one.
  const bool checks_reason = std::ranges::contains(checks(), format::Check::Field::reason, &format::Check::field);
  mark.spins = run.end.ending == trace::Ending::spinning && !checks_reason;
  mark.limit = std::move(run.limit);
  if (mark.spins || !mark.limit.empty()) return mark;

  mark.findings.reserve(checks().size());
  for (std::size_t index = 0; index < checks().size(); ++index) {
    const format::Check& check = checks()[index];
    const format::Value& actual = run.final_values.at(index);
    mark.findings.push_back({&check, actual, play::holds(check, actual)});
  }
  return mark;
}

}  // namespace heapbeat::marking
