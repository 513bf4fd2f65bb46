// Any bytes are refused with a LoadError, or give a scenario that the player can trust and the window can edit.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "format/heap_key.hpp"
#include "format/load.hpp"
#include "format/text_edits.hpp"
#include "promise.hpp"

namespace heapbeat::fuzz {
namespace {

using format::Scenario;
using format::Verb;

template <class MakeText>
std::optional<Scenario> scenario_of(MakeText make_text) {
  try {
    return format::load(make_text(), "fuzz.yaml");
  } catch (const format::LoadError& refusal) {
    promise(!refusal.cause().empty(), "a refusal has a cause");
    promise((refusal.where().line > 0) == (refusal.where().column > 0), "a place has both a line and a column");
    return std::nullopt;
  }
}

void check_steps_exist(const format::Steps& steps, const Scenario& scenario) {
  promise(std::ranges::all_of(steps, [&](format::StepId id) { return id < scenario.steps.size(); }),
          "every step is in the table");
}

void check_step(const format::Step& step, const Scenario& scenario) {
  check_steps_exist(step.body, scenario);
  promise(step.amount.low <= step.amount.high, "no range is reversed");
  promise(step.times >= 0, "no repeat is negative");
  if (step.verb == Verb::await_termination) promise(step.timeout.has_value(), "await_termination has a timeout");
  if (step.verb == Verb::schedule) promise(step.options < scenario.task_options.size(), "a task has its options");
  const bool has_name =
      step.verb == Verb::schedule || step.verb == Verb::cancel || step.verb == Verb::get || step.verb == Verb::remove;
  const std::size_t names = scenario.is_heap_only ? 2 * format::HeapKey::offset : scenario.names.size();
  if (has_name) promise(step.name < names, "every name is in the table");
}

void check_playable(const Scenario& scenario) {
  promise(!scenario.scripts.empty() && scenario.scripts.front().thread == "main", "main is the first script");
  for (const format::Script& script : scenario.scripts) check_steps_exist(script.steps, scenario);
  for (const format::WhatIf& what_if : scenario.what_ifs) check_steps_exist(what_if.steps, scenario);
  for (const format::Step& step : scenario.steps) check_step(step, scenario);
  for (const format::TaskOptions& task : scenario.task_options) {
    check_steps_exist(task.does, scenario);
    promise(!task.takes.empty(), "a task takes some time, if only 0");
    promise(task.repeat == Repeat::once || task.period > Nanos::zero(), "a period is above 0");
  }
}

/// An edit may be refused, but must never quietly mean something else.
void check_editable(std::string_view text, const Scenario& before) {
  if (const auto after = scenario_of([&] { return format::with_what_if(text, Nanos{1}, 1, "clear"); })) {
    promise(after->what_ifs.size() == before.what_ifs.size() + 1 && after->steps.size() == before.steps.size() + 1,
            "a what-if adds itself and nothing else");
  }
  RuleSet without = before.without;
  without.toggle(Rule::depose_leader);
  if (const auto after = scenario_of([&] { return format::with_rules(text, without); })) {
    promise(after->without.has(Rule::depose_leader) == without.has(Rule::depose_leader) &&
                after->steps.size() == before.steps.size(),
            "striking out a rule changes that and nothing else");
  }
}

void try_scenario(std::string_view text) {
  const auto scenario = scenario_of([&] { return text; });
  if (!scenario) return;
  check_playable(*scenario);
  check_editable(text, *scenario);
}

}  // namespace
}  // namespace heapbeat::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  heapbeat::fuzz::try_scenario({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
