#pragma once

// The readers of a scenario's sections other than its steps. Each has a source file of its name.

#include <cstdint>
#include <vector>

#include "format/read/fields.hpp"
#include "format/read/names.hpp"
#include "format/scenario.hpp"
#include "format/yaml/tree.hpp"

namespace heapbeat::format {

/// Reads the settings that the pool starts with. Throws a LoadError for values that Java rejects.
std::vector<Setting> read_pool(const YamlNode& map);

/// Reads a `set` step. Values that Java rejects are accepted here, so that the run can show the pool rejecting them.
std::vector<Setting> read_set(const YamlNode& map);

enum class CheckTime : std::uint8_t { during_run, end_of_run };

/// Reads the checks of one `expect`.
std::vector<Check> read_checks(const YamlNode& map, CheckTime moment);

/// Normalises the spelling of each expected `result`, and refuses several names that YAML has read as one.
/// Call it after all steps are read, because `Done` or `甲，乙` may turn out to be a task's name.
void resolve_checks(Scenario& scenario, const Names& names);

/// Reads the `ask` and the `choices` that stand beside an `expect`, into its step.
void read_question(const Fields& fields, Step& expect);

/// Reads `departures` in file order. Thread and point names are not checked: only a run can tell which exist.
std::vector<Departure> read_departures(const YamlNode& list);

}  // namespace heapbeat::format
