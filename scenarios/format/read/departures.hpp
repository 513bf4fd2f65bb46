#pragma once

#include <vector>

#include "format/scenario.hpp"
#include "format/yaml/tree.hpp"

namespace heapbeat::format {

/// Reads `departures` in file order. Thread and point names are not checked: only a run can tell which exist.
std::vector<Departure> read_departures(const YamlNode& list);

}  // namespace heapbeat::format
