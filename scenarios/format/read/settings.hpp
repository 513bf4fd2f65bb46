#pragma once

#include <vector>

#include "format/scenario.hpp"
#include "format/yaml/tree.hpp"

namespace heapbeat::format {

/// Reads a `set` step. Values that Java rejects are accepted here, so that the run can show the pool rejecting them.
std::vector<Setting> read_set(const YamlNode& map);

/// Reads the settings that the pool starts with. Throws a LoadError for values that Java rejects.
std::vector<Setting> read_pool(const YamlNode& map);

}  // namespace heapbeat::format
