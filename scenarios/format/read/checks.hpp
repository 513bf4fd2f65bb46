#pragma once

#include <cstdint>
#include <vector>

#include "format/read/names.hpp"
#include "format/scenario.hpp"
#include "format/yaml/tree.hpp"

namespace heapbeat::format {

enum class CheckTime : std::uint8_t { during_run, end_of_run };

/// Reads the checks of one `expect`.
std::vector<Check> read_checks(const YamlNode& map, CheckTime moment);

/// Normalises the spelling of each expected `result`, and refuses several names that YAML has read as one.
/// Call it after all steps are read, because `Done` or `甲，乙` may turn out to be a task's name.
void resolve_checks(Scenario& scenario, const Names& names);

}  // namespace heapbeat::format
