#pragma once

#include <cstdint>
#include <vector>

#include "format/read/names.hpp"
#include "format/scenario.hpp"
#include "format/yaml/tree.hpp"

namespace heapbeat::format {

enum class CheckTime : std::uint8_t { during_run, end_of_run };

/// The checks of one `expect`.
std::vector<Check> read_checks(const YamlNode& map, CheckTime moment);

/// Gives each wanted `result` the report's spelling, and refuses several names that YAML has read as one.
/// It needs every name, since `Done` or `甲，乙` may be a task's.
void resolve_checks(Scenario& scenario, const Names& names);

}  // namespace heapbeat::format
