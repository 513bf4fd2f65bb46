#pragma once

#include <string_view>

#include "format/load_error.hpp"
#include "format/scenario.hpp"

namespace heapbeat::format {

/// Reads and checks a scenario, or throws a LoadError. `source` is the file's path or the lesson's name.
Scenario load(std::string_view text, std::string_view source);

/// How long a run with a periodic task, which never finishes by itself, goes on after its scripts: the file's longest
/// finite duration, so that all else can happen, plus ten times its longest finite period. None if no task is periodic.
std::optional<Nanos> periodic_tail(const Scenario& scenario);

}  // namespace heapbeat::format
