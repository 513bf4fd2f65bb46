#pragma once

// Advice for error messages about a word that is spelt correctly but is not allowed where it stands.

#include <optional>
#include <string>
#include <string_view>

#include "format/spelling.hpp"

namespace heapbeat::format {

/// Suggests the right word, if `typed` is a common synonym for one of the `allowed` words.
std::optional<std::string> synonym_advice(std::string_view typed, Words allowed);

/// Says where in a file the keyword `typed` belongs. A misplaced keyword is usually just indented wrongly.
std::optional<std::string> home_of(std::string_view typed);

/// Whether `typed` is a step's verb or one of a step's options.
bool is_step_word(std::string_view typed);

}  // namespace heapbeat::format
