#include "format/load.hpp"

#include <algorithm>

namespace heapbeat::format {
namespace {

constexpr Nanos century = std::chrono::days{36'525};
constexpr int periods_shown = 10;

struct LongestFinite {
  Nanos span{};

  void include(Nanos other) {
    if (other != forever) span = std::max(span, other);
  }

  void include(const std::vector<Setting>& settings) {
    for (const Setting& setting : settings) {
      if (setting.key == Setting::Key::keep_alive) include(Nanos{setting.value});
    }
  }
};

}  // namespace

std::optional<Nanos> periodic_tail(const Scenario& scenario) {
  const auto is_periodic = [](const TaskOptions& task) { return task.repeat != Repeat::once; };
  if (std::ranges::none_of(scenario.task_options, is_periodic)) return std::nullopt;

  LongestFinite period;
  LongestFinite any;
  for (const TaskOptions& task : scenario.task_options) {
    period.include(task.period);
    for (const Amount& takes : task.takes) any.include(Nanos{takes.high});
  }
  any.include(period.span);
  any.include(scenario.pool);
  for (const Step& step : scenario.steps) {
    any.include(Nanos{step.amount.high});
    any.include(step.timeout.value_or(Nanos{}));
    any.include(step.settings);
  }
  return std::min(any.span, century) + periods_shown * std::min(period.span, century / periods_shown);
}

}  // namespace heapbeat::format
