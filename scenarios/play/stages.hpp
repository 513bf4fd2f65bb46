#pragma once

#include "format/scenario.hpp"
#include "play/play.hpp"

namespace heapbeat::play {

Playthrough play_simulated(const format::Scenario& scenario, const Options& options, Audience& audience);
Playthrough play_live(const format::Scenario& scenario, double time_scale, Audience& audience);

}  // namespace heapbeat::play
