#pragma once

#include <vector>

#include "format/scenario.hpp"
#include "format/yaml/tree.hpp"

namespace heapbeat::format {

/// In the order written. Threads and points are not checked: only a run can tell which there are.
std::vector<Departure> read_departures(const YamlNode& list);

}  // namespace heapbeat::format
