#pragma once

#include "format/scenario.hpp"
#include "play/play.hpp"

namespace heapbeat::play {

/// Plays a scenario on OS threads. The calling thread starts the scripts and what-ifs, and polls until the run is over.
Playthrough play_live(const format::Scenario& scenario, double time_scale, Listener& listener);

}  // namespace heapbeat::play
