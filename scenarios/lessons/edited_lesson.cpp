#include "lessons/lessons.hpp"

#include <algorithm>
#include <ranges>
#include <tuple>

#include "format/load.hpp"

namespace heapbeat::lessons {
namespace {

using format::Scenario;
using format::Step;

/// Finds the built-in lesson with this source's name or this title. To save time it parses only likely matches.
std::optional<Scenario> original_of(const Source& source, const std::string& title) {
  for (const Lesson& lesson : all()) {
    const bool is_named = !source.is_file && source.name == lesson.name;
    if (!is_named && !lesson.text.contains(title)) continue;
    Scenario original = format::load(lesson.text, lesson.name);
    if (is_named || original.title == title) return original;
  }
  return std::nullopt;
}

/// Tests whether two scenarios make the same calls. Narration deals with what-ifs, struck-out rules and departures.
class SameCalls {
 public:
  SameCalls(const Scenario& one, const Scenario& other) : one_{one}, other_{other} {}

  bool in_all() const {
    return one_.pool == other_.pool && one_.until == other_.until && one_.seed == other_.seed &&
           std::ranges::equal(one_.scripts, other_.scripts, [&](const format::Script& a, const format::Script& b) {
             return a.thread == b.thread && in_steps(a.steps, b.steps);
           });
  }

 private:
  bool in_steps(const format::Steps& ones, const format::Steps& others) const {
    const auto calls = [](const Scenario& scenario, const format::Steps& ids) {
      return ids | std::views::transform([&](format::StepId id) { return &scenario.steps[id]; }) |
             std::views::filter([](const Step* step) { return !step->is_remark(); });
    };
    return std::ranges::equal(calls(one_, ones), calls(other_, others),
                              [&](const Step* a, const Step* b) { return in_step(*a, *b); });
  }

  bool in_step(const Step& a, const Step& b) const {
    const auto arguments = [](const Step& it) {
      return std::tie(it.verb, it.name, it.use, it.amount, it.timeout, it.interrupt, it.is_setup, it.times,
                      it.settings);
    };
    if (arguments(a) != arguments(b) || !in_steps(a.body, b.body)) return false;
    return a.verb != format::Verb::schedule || (one_.names[a.name] == other_.names[b.name] &&
                                                in_task(one_.task_options[a.options], other_.task_options[b.options]));
  }

  bool in_task(const format::TaskOptions& a, const format::TaskOptions& b) const {
    const auto options = [](const format::TaskOptions& it) {
      return std::tie(it.repeat, it.period, it.takes, it.throws_on, it.ignores_interrupt);
    };
    return options(a) == options(b) && in_steps(a.does, b.does);
  }

  const Scenario& one_;
  const Scenario& other_;
};

bool is_same_remark(const Step& a, const Step& b) {
  const auto claim = [](const format::Check& check) { return std::tie(check.field, check.wanted); };
  return a.verb == b.verb && a.text == b.text && std::ranges::equal(a.checks, b.checks, {}, claim, claim);
}

void withdraw_inherited_text(Scenario& edited, const Scenario& original) {
  for (Step& step : edited.steps) {
    step.is_outdated = step.is_remark() && std::ranges::any_of(original.steps, [&](const Step& remark) {
                         return is_same_remark(step, remark);
                       });
  }
  if (edited.about == original.about) edited.about.clear();
  if (edited.takeaway == original.takeaway) edited.takeaway.clear();
  if (edited.broken && original.broken && edited.broken->takeaway == original.broken->takeaway)
    edited.broken->takeaway.clear();
}

}  // namespace

Scenario load(const Source& source) {
  Scenario scenario = format::load(source.text, source.name);
  const std::optional<Scenario> original = original_of(source, scenario.title);
  if (original && !SameCalls{scenario, *original}.in_all()) withdraw_inherited_text(scenario, *original);
  return scenario;
}

}  // namespace heapbeat::lessons
