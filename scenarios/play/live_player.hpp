#pragma once

#include "format/scenario.hpp"
#include "play/play.hpp"

namespace heapbeat::play {

/// One run of a scenario on OS threads. The thread that calls this only watches, to see when it is over.
Playthrough play_live(const format::Scenario& scenario, double time_scale, Listener& listener);

}  // namespace heapbeat::play
