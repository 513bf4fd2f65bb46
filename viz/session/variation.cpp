#include "session/variation.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <tuple>

#include "format/limits.hpp"
#include "format/vocabulary.hpp"
#include "play/result.hpp"
#include "scene/overview.hpp"
#include "support/enum_names.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::session {
namespace {

using Key = format::Setting::Key;

std::int64_t value_in_pool(const format::Scenario& scenario, Key key) {
  const auto found = std::ranges::find(scenario.pool, key, &format::Setting::key);
  if (found != scenario.pool.end()) return found->value;
  if (key == Key::max_workers || key == Key::keep_alive) return std::numeric_limits<int>::max();
  return key == Key::workers || key == Key::run_delayed_after_shutdown ? 1 : 0;
}

std::string rule_heading(Rule rule, bool is_struck) {
  return words::text(is_struck ? "breaking.without" : "breaking.with", {{"rule", name_of(rule)}});
}

bool repeats_by(const format::Scenario& scenario, Repeat repeat) {
  return std::ranges::contains(scenario.task_options, repeat, &format::TaskOptions::repeat);
}

std::string repeat_heading(const format::Scenario& scenario, bool is_swapped) {
  const bool has_rate = repeats_by(scenario, Repeat::fixed_rate);
  if (has_rate && repeats_by(scenario, Repeat::fixed_delay))
    return words::text(is_swapped ? "compare.swapped" : "compare.as_written");
  return words::text(has_rate != is_swapped ? "compare.fixed_rate" : "compare.fixed_delay");
}

}  // namespace

std::string setting_heading(const format::Setting& setting) {
  const std::string value = setting_value_text(setting);
  return words::text("compare.setting",
                     {{"name", words::text_for("compare", name_of(setting.key))},
                      {"value", setting.key == Key::on_reject ? words::text_for("compare", value) : value}});
}

std::int64_t setting_in(const trace::State& state, const format::Scenario& scenario, Key key) {
  std::int64_t value = value_in_pool(scenario, key);
  std::uint64_t set_at = 0;
  for (std::size_t id = 0; id < state.viewer.steps.size(); ++id) {
    const trace::StepState& taken = state.viewer.steps[id];
    const std::vector<format::Setting>& settings = scenario.steps[id].settings;
    const std::size_t accepted =
        taken.result == code(play::Result::Kind::invalid) ? taken.result_number : settings.size();
    for (const format::Setting& setting : std::span{settings}.first(accepted)) {
      if (setting.key == key && taken.ended_at > set_at)
        std::tie(value, set_at) = std::pair{setting.value, taken.ended_at};
    }
  }
  return value;
}

bool Variation::is_allowed_by(const format::Scenario& scenario) const {
  if (!setting) return true;
  if (setting->key == Key::idle_timeout) return setting->value == 0 || value_in_pool(scenario, Key::keep_alive) > 0;
  const std::int64_t most = std::min(value_in_pool(scenario, Key::max_workers), format::limits::workers);
  return setting->key != Key::workers || (setting->value >= 0 && setting->value <= most);
}

format::Scenario Variation::applied_to(format::Scenario scenario) const {
  if (setting) scenario.pool.push_back(*setting);
  if (rule) scenario.without.toggle(*rule);
  if (setting || rule) return scenario;
  for (format::TaskOptions& task : scenario.task_options) {
    if (task.repeat != Repeat::once)
      task.repeat = task.repeat == Repeat::fixed_rate ? Repeat::fixed_delay : Repeat::fixed_rate;
  }
  return scenario;
}

std::string Variation::before(const format::Scenario& scenario) const {
  if (rule) return rule_heading(*rule, scenario.without.has(*rule));
  return setting ? setting_heading({setting->key, value_in_pool(scenario, setting->key)})
                 : repeat_heading(scenario, false);
}

std::string Variation::after(const format::Scenario& scenario) const {
  if (rule) return rule_heading(*rule, !scenario.without.has(*rule));
  return setting ? setting_heading(*setting) : repeat_heading(scenario, true);
}

std::vector<Variation> variations_of(const format::Scenario& scenario) {
  std::vector<Variation> all;
  if (scenario.is_heap_only) return all;
  if (repeats_by(scenario, Repeat::fixed_rate) || repeats_by(scenario, Repeat::fixed_delay)) all.emplace_back();
  const auto vary = [&](Key key, std::int64_t value) { all.push_back({{.setting = format::Setting{key, value}}}); };
  const std::int64_t workers = value_in_pool(scenario, Key::workers);
  for (const std::int64_t wanted : {workers + 1, workers + 2, workers - 1}) vary(Key::workers, wanted);
  for (const Key key : format::Setting::switches) vary(key, 1 - value_in_pool(scenario, key));
  const bool aborts = value_in_pool(scenario, Key::on_reject) == static_cast<int>(format::OnReject::abort);
  vary(Key::on_reject, static_cast<int>(aborts ? format::OnReject::caller_runs : format::OnReject::abort));
  for (const Rule rule : enum_values<Rule>) {
    if (rule == Rule::single_leader || scenario.without.has(rule)) all.push_back({{.rule = rule}});
  }
  std::erase_if(all, [&](const Variation& variation) { return !variation.is_allowed_by(scenario); });
  constexpr std::size_t most_steps_tried = 1000;  // each trial copies the scenario
  if (scenario.steps.size() > most_steps_tried) return all;
  if (const scene::Survey own = scene::survey_of(scenario); own.is_whole)
    std::erase_if(all,
                  [&](const Variation& it) { return scene::survey_of(it.applied_to(scenario)).digest == own.digest; });
  return all;
}

}  // namespace heapbeat::session
