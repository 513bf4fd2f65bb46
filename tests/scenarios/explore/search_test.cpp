#include "explore/search.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "format/text_edits.hpp"
#include "lessons/lessons.hpp"
#include "support/enum_names.hpp"
#include "support/playing.hpp"

namespace heapbeat::explore {
namespace {

using namespace std::chrono_literals;

std::string lesson_without(Rule rule) {
  std::string name{name_of(rule)};
  std::ranges::replace(name, '_', '-');
  RuleSet without;
  without.add(rule);
  return format::with_rules(lessons::find(name)->text, without);
}

/// Stops once the bound is exhausted, so that no result depends on the machine's speed.
SearchResult search_to(int bound, const std::string& text, bool counts_expects = false) {
  Search search{format::shared(format::load(text, "test.yaml")), {.budget = 10min, .counts_expects = counts_expects}};
  while (true) {
    if (auto finding = search.wait_for(1ms)) return *finding;
    if (search.progress().bound_exhausted >= bound) search.cancel();
  }
}

TEST_CASE("each breaking rule fails on its lesson, and the saved run replays the failure") {
  struct Expected {
    Rule rule;
    std::string invariant;
    std::size_t departures;
  };
  for (const Expected& expected : {Expected{Rule::sift_up_on_remove, "heap_order", 0},
                                   {Rule::sequence_tie_break, "least_first", 0},
                                   {Rule::signal_on_new_head, "head_is_watched", 0},
                                   {Rule::depose_leader, "head_is_watched", 0},
                                   {Rule::signal_after_take, "head_is_watched", 0},
                                   {Rule::recheck_after_offer, "shutdown_policy", 1},
                                   {Rule::delay_cap, "heap_order", 0},
                                   {Rule::rescue_stranded_task, "queue_has_worker", 3}}) {
    const std::string text = lesson_without(expected.rule);
    const SearchResult finding = search_to(full_bound, text);
    CHECK(finding.verdict == Outcome::failed);
    CHECK(finding.invariant == expected.invariant);
    CHECK(finding.departures.size() == expected.departures);

    const std::string saved = format::with_departures(text, finding.departures);
    playing::Recorder replay;
    const play::Playthrough played = replay.play(saved);
    CHECK(std::string{name_of(played.breach.value().invariant)} == expected.invariant);
    CHECK(played.unapplied.empty());
    CHECK_FALSE(played.is_success());
    CHECK_FALSE(playing::Recorder{}.play(format::with_rules(saved, {})).breach);
  }
}

TEST_CASE("without a single leader nothing breaks, but wake-ups are wasted") {
  const std::string text = lesson_without(Rule::single_leader);
  CHECK(search_to(1, text).verdict != Outcome::failed);
  const auto wasted = [](const std::string& scenario) {
    return playing::Recorder{}.play(scenario).end.counts.wasted_wake_ups;
  };
  CHECK(wasted(text) > wasted(format::with_rules(text, {})));
}

TEST_CASE("the intact executor survives every schedule of the shutdown race up to the full bound") {
  const SearchResult finding = search_to(full_bound, "{script: [{schedule: A}], threads: {closer: [shutdown]}}");
  CHECK(finding.verdict == Outcome::complete);
  CHECK(finding.progress.schedules > 1000);
}

TEST_CASE("a run can be given up while a thread is held up") {
  const format::Scenario scenario = format::load(
      "{pool: {workers: 4}, until: 1h, script: [{repeat: 4, do: [{schedule: a, fixed_rate: 1s}]}]}", "test");
  const Trial trial{scenario, false, [] { return false; }};
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    PriorityChooser chooser{seed, 10};
    CHECK_FALSE(trial.play(chooser));
  }
}

TEST_CASE("and random schedules of every case") {
  std::size_t departures = 0;
  for (const std::string& name : playing::case_names()) {
    if (name == playing::overflowing_case) continue;
    const format::Scenario scenario = format::load(playing::case_text(name), name);
    int pauses = 0;
    const Trial trial{scenario, false, [&] { return ++pauses < 2; }};
    for (std::uint64_t seed = 0; seed < 40; ++seed, pauses = 0) {
      PriorityChooser chooser{seed, 100};
      CHECK_MESSAGE(trial.play(chooser).value_or("") == "", name, ", seed ", seed);
      departures += chooser.decisions.size();
    }
  }
  CHECK(departures > 5000);
}

TEST_CASE("random priorities find the race too, and its many departures shrink to a few") {
  const format::Scenario scenario = format::load(lesson_without(Rule::rescue_stranded_task), "test.yaml");
  const Trial trial{scenario, false, [] { return true; }};
  std::vector<format::Departure> departures;
  Fault fault;
  for (std::uint64_t seed = 0; seed < 100'000 && (!fault || departures.size() <= 3); ++seed) {
    PriorityChooser chooser{seed, 40};
    fault = trial.play(chooser);
    if (fault) {
      PlannedChooser again{chooser.decisions};
      trial.play(again, &departures);
    }
  }
  REQUIRE(fault == "queue_has_worker");
  CHECK(trial.shrink(departures, *fault).size() < departures.size());
}

TEST_CASE("expects count only on request") {
  const std::string race = "{script: [{schedule: A}], threads: {other: [{schedule: B}]}, expect: {ran: [A, B]}}";
  CHECK(search_to(1, race).verdict != Outcome::failed);
  const SearchResult finding = search_to(1, race, true);
  CHECK(finding.invariant == "expect");
  const std::string saved = format::with_departures(race, finding.departures);
  CHECK(playing::Recorder{}.play(saved).is_success());
  CHECK_FALSE(playing::Recorder{}.play(saved, {.checks_expects_anyway = true}).is_success());
}

TEST_CASE("a signal can go to another waiter, a waiter can wake for no reason, and a due timer can overtake") {
  const std::string pool = "pool: {workers: 2}\nscript: [prestart, {schedule: A, delay: 1s}, {sleep: 1s}]\n";
  const auto worker_with = [&](const std::string& departure) {
    const play::Playthrough played = playing::Recorder{}.play(pool + "departures: [" + departure + "]");
    CHECK(played.unapplied.empty());
    return played.runs.at(0).worker;
  };
  CHECK(worker_with("") == 1);
  CHECK(worker_with("{thread: main, at: offer.signal, signal: w2}") == 2);
  CHECK(worker_with("{thread: clock, at: moves, occurrence: 2, wake: w2}") == 2);
  CHECK(worker_with("{thread: clock, at: moves, occurrence: 2, time_out: main}") == 1);
}

TEST_CASE("a departure that no longer applies is reported") {
  const auto played =
      playing::Recorder{}.play("{script: [{schedule: A}], departures: [{thread: main, at: offer.lock, run: w9}]}");
  CHECK(played.unapplied.size() == 1);
  CHECK(played.runs.size() == 1);
}

}  // namespace
}  // namespace heapbeat::explore
