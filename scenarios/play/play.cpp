#include "play/play.hpp"

#include <algorithm>
#include <stdexcept>

#include "play/live_stage.hpp"
#include "play/simulated_stage.hpp"

namespace heapbeat::play {

namespace {

Narration narration_of(const format::Scenario& scenario, const Options& options, const Audience& audience) {
  // The viewer who schedules may depart at any step, and the steps before it must stay as they were.
  if (options.stops_at_forks) return Narration{std::nullopt};
  if (is_broken_run(scenario)) return Narration{format::WrittenFor::broken_run};
  const bool matters = audience.watches_events() || options.checks_told_only;
  return matters && differs_from_default(scenario) ? Narration{std::nullopt} : Narration{};
}

}  // namespace

std::size_t Playthrough::count(trace::Verdict verdict) const {
  return std::ranges::count(expects, verdict, [](const auto& entry) { return entry.second.verdict; });
}

bool Playthrough::is_success() const {
  return count(trace::Verdict::failed) + count(trace::Verdict::unreached) == 0 && !breach &&
         end.ending != trace::Ending::limit;
}

Playthrough play(const format::Scenario& scenario, const Options& options, Audience& audience) {
  const bool is_sane = options.time_scale >= 0.001 && options.time_scale <= 1'000'000;
  if (!is_sane) throw std::invalid_argument{"the time scale must be from 0.001 to 1000000"};
  if (is_live(scenario, options)) return play_live(scenario, options.time_scale, audience);
  return SimulatedStage{scenario, audience, options, narration_of(scenario, options, audience)}.play();
}

}  // namespace heapbeat::play
