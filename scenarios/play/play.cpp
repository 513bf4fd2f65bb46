#include "play/play.hpp"

#include <algorithm>
#include <stdexcept>

#include "play/simulated_player.hpp"

namespace heapbeat::play {

namespace {

Narration narration_of(const format::Scenario& scenario, const Options& options, const Listener& listener) {
  // A viewer who picks the threads may depart at any step, and earlier steps must not change then, so tell nothing.
  if (options.stops_at_choice_points) return Narration{std::nullopt};
  if (is_broken_run(scenario)) return Narration{format::WrittenFor::broken_run};
  const bool matters = listener.watches_events() || options.checks_told_only;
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

Playthrough play(const format::Scenario& scenario, const Options& options, Listener& listener) {
  const bool is_sane = options.time_scale >= 0.001 && options.time_scale <= 1'000'000;
  if (!is_sane) throw std::invalid_argument{"the time scale must be from 0.001 to 1000000"};
  if (is_live(scenario, options)) return play_live(scenario, options.time_scale, listener);
  return SimulatedPlayer{scenario, listener, options, narration_of(scenario, options, listener)}.play();
}

}  // namespace heapbeat::play
