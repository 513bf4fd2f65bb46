#pragma once

#include <vector>

#include "format/scenario.hpp"
#include "format/yaml/tree.hpp"

namespace heapbeat::format {

/// The settings of a `set` step. Values that Java refuses load, because the refusal is what such a step shows.
std::vector<Setting> read_set(const YamlNode& map);

/// The settings that a pool starts with. Values that Java refuses are refused.
std::vector<Setting> read_pool(const YamlNode& map);

}  // namespace heapbeat::format
