#pragma once

#include <optional>

#include "format/scenario.hpp"

namespace heapbeat::format {

/// How long a run with a periodic task, which never finishes by itself, goes on after its scripts: the file's longest
/// finite duration, so that all else can happen, plus ten times its longest finite period. None if no task is periodic.
std::optional<Nanos> periodic_tail(const Scenario& scenario);

}  // namespace heapbeat::format
