#pragma once

#include <optional>

#include "format/scenario.hpp"

namespace heapbeat::format {

/// A periodic task never lets a run finish. This is how long such a run goes on after its scripts: the longest finite
/// duration, so that all else can happen, and ten of the longest finite period. None without a periodic task.
std::optional<Nanos> periodic_tail(const Scenario& scenario);

}  // namespace heapbeat::format
