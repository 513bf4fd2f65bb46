#include "play/play.hpp"

#include <algorithm>
#include <stdexcept>

#include "play/live_stage.hpp"
#include "play/simulated_stage.hpp"

namespace heapbeat::play {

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
  return SimulatedStage{scenario, audience, options}.play();
}

}  // namespace heapbeat::play
