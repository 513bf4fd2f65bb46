#pragma once

// For tests that must hold under every rule and away from the default schedule.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "explore/choosers.hpp"
#include "explore/trial.hpp"
#include "lessons/lessons.hpp"
#include "support/enum_names.hpp"
#include "support/playing.hpp"

namespace heapbeat::playing {

struct Step {
  const format::Scenario& scenario;
  const trace::Event& event;
  const trace::State& before;
  const trace::State& after;
};

class StepVisitor final : public play::Listener {
 public:
  StepVisitor(const format::Scenario& scenario, const std::function<void(const Step&)>& visit)
      : scenario_{scenario}, visit_{visit} {}

  void on_event(const trace::Event& event, const trace::State& state) override {
    if (event.is_step && ++steps_ <= most_steps) visit_({scenario_, event, before_, state});
    if (steps_ <= most_steps) before_ = state;
  }
  bool wants_more() override { return steps_ < most_steps; }

 private:
  static constexpr int most_steps = 250;

  const format::Scenario& scenario_;
  const std::function<void(const Step&)>& visit_;
  trace::State before_;
  int steps_ = 0;
};

inline std::vector<format::Departure> random_departures(const format::Scenario& scenario, std::uint64_t seed) {
  std::vector<format::Departure> departures;
  explore::PriorityChooser chooser{seed, 100};
  explore::Trial{scenario, false, [] { return false; }}.play(chooser, &departures);
  return departures;
}

/// Visits the steps of every lesson and every case: intact and without each rule, on the default schedule and on
/// seeded others, and of each lesson's own broken run.
inline void at_each_altered_step(const std::function<void(const Step&)>& visit) {
  const auto play_out = [&](const format::Scenario& scenario) {
    StepVisitor visitor{scenario, visit};
    play::play(scenario, {}, visitor);
  };
  std::vector<lessons::Source> sources;
  for (const lessons::Lesson& lesson : lessons::all()) sources.push_back(lesson.source());
  for (const std::string& name : case_names()) sources.push_back({name, case_text(name)});
  // Short races, which take many schedules to show all their sides.
  sources.insert(sources.end(), 25, {"race", R"(
pool: {remove_on_cancel: true}
script: [prestart, {schedule: A, delay: 1s}, {schedule: B, fixed_rate: 1s, delay: 1s}, {cancel: A}, purge]
threads: {closer: [{sleep: 0s}, shutdown], other: [{cancel: A}, {schedule: C}]})"});
  std::uint64_t seed = 0;
  for (const lessons::Source& source : sources) {
    format::Scenario scenario = format::load(source.text, source.name);
    for (std::size_t struck = 0; struck <= enum_values<Rule>.size(); ++struck) {
      scenario.without = {};
      if (struck > 0) scenario.without.add(enum_values<Rule>[struck - 1]);
      for (int schedule = 0; schedule < (scenario.is_heap_only ? 1 : struck == 0 ? 9 : 3); ++schedule) {
        scenario.departures.clear();
        if (schedule > 0) scenario.departures = random_departures(scenario, ++seed);
        INFO(source.name, ", struck rule ", struck, ", seed ", schedule > 0 ? seed : 0);
        play_out(scenario);
      }
    }
    if (!scenario.broken) continue;
    scenario.without = scenario.broken->without;
    scenario.departures = scenario.broken->departures;
    INFO(source.name, ", broken");
    play_out(scenario);
  }
}

}  // namespace heapbeat::playing
