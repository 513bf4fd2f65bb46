#include "scene/timeline/time_scale.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace heapbeat::scene {
namespace {

using namespace std::chrono_literals;

double wide_nanos(Nanos time) { return static_cast<double>(time.count()); }

/// The default span of the axis. It is based on the oldest and newest tasks, since the heap changes at every step.
Nanos natural_span(const Moment& moment) {
  constexpr std::size_t sample = 32;
  constexpr double outlier = 15;       // ignore due times this many times later than the earliest, or than now
  constexpr double most_periods = 40;  // show at most this many periods of the fastest periodic task
  const std::vector<trace::TaskState>& tasks = moment.state.tasks;
  std::vector<Nanos> dues;
  Nanos period = forever;
  for (std::size_t id = 0; id < tasks.size(); ++id) {
    if (id == sample && tasks.size() > 2 * sample) id = tasks.size() - sample;
    if (tasks[id].due > 0s) dues.push_back(tasks[id].due);
    if (tasks[id].repeat == Repeat::once) continue;
    period = std::min(period, moment.naming().period_of(static_cast<trace::TaskId>(id)));
  }
  // A run that is known to its end keeps one scale, unless that would be too crowded.
  const double horizon = wide_nanos(moment.overview.horizon);
  const bool is_known = horizon > 0 && moment.now <= moment.overview.horizon && !moment.is_live;
  if (is_known && horizon <= most_periods * wide_nanos(period)) return Duration{moment.overview.horizon * 1.14}.nanos;
  Nanos reach = std::max(moment.state.now, moment.now);
  const double limit = outlier * wide_nanos(dues.empty() ? reach : std::max(reach, std::ranges::min(dues)));
  for (const Nanos due : dues) {
    if (wide_nanos(due) <= limit) reach = std::max(reach, due);
  }
  // There are only three minimum spans, so that the scale seldom changes.
  const Nanos least = reach == 0s || reach >= 500ms || moment.is_live ? Nanos{10s} : reach >= 20ms ? Nanos{1s} : 20ms;
  return round_span(std::min(std::max(wide_nanos(least), wide_nanos(reach) * 1.04), most_periods * wide_nanos(period)));
}

/// The start of an axis that shows `now`. It jumps ahead by half a span whenever the clock nears the right edge.
Nanos page_holding(Nanos now, Nanos span) {
  const Nanos half = std::max(span / 2, 1ns);
  const Nanos excess = now - (span - span / 30);
  return excess <= 0s ? 0s : (excess / half + 1) * half;
}

}  // namespace

Nanos round_span(double nanos) {
  constexpr std::array<Nanos, 13> of_clock{15s, 20s, 30s, 1min, 2min, 5min, 10min, 20min, 30min, 1h, 2h, 6h, 12h};
  const auto in_decades = [&](Nanos unit) {
    for (;; unit *= 10) {
      for (const int times : {1, 2, 5}) {
        if (wide_nanos(unit) * times > wide_nanos(max_delay)) return max_delay;
        if (wide_nanos(unit) * times >= nanos) return unit * times;
      }
    }
  };
  if (nanos <= wide_nanos(10s)) return in_decades(1ns);
  for (const Nanos span : of_clock) {
    if (wide_nanos(span) >= nanos) return span;
  }
  return in_decades(24h);
}

TimeAxis choose_time_axis(const Rect& rect, const Moment& moment, const TimeZoom& zoom) {
  TimeAxis axis{.rect = rect, .span = zoom.span > 0s ? zoom.span : natural_span(moment)};
  axis.from = std::max(zoom.from.value_or(page_holding(moment.now, axis.span)), 0ns);

  Nanos first = moment.now;
  Nanos last = moment.now;
  bool is_any_outside = false;
  for (const Choice& choice : moment.choices) {
    if (choice.kind != Choice::Kind::time || choice.time == forever) continue;
    first = std::clamp(choice.time, 0ns, first);
    last = std::max(last, choice.time);
    is_any_outside |= !is_on_axis(axis, choice.time);
  }
  if (!is_any_outside) return axis;
  const Nanos grid = round_span(wide_nanos(std::max(axis.span, last - first)) / 10);
  axis.from = std::min(axis.from, first / grid * grid);
  if (first - axis.from > axis.span) axis.from = first / grid * grid;
  axis.span = std::max({axis.span, last - axis.from, round_span(wide_nanos(last - axis.from) * 1.04)});
  return axis;
}

}  // namespace heapbeat::scene
