#pragma once

#include <string_view>

#include "format/load_error.hpp"
#include "format/scenario.hpp"

namespace heapbeat::format {

/// Reads and checks a scenario, or throws a LoadError. `source` is the file's path or the lesson's name.
Scenario load(std::string_view text, std::string_view source);

}  // namespace heapbeat::format
