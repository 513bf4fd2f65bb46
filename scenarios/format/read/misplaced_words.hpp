#pragma once

// Advice for a word that is spelt well enough, but is not the one that belongs where it stands.

#include <optional>
#include <string>
#include <string_view>

#include "format/spelling.hpp"

namespace heapbeat::format {

/// What was meant, if people use `typed` for one of the `allowed` words.
std::optional<std::string> synonym_advice(std::string_view typed, Words allowed);

/// Where a word of the format belongs. One in the wrong place is mostly indented wrongly.
std::optional<std::string> home_of(std::string_view typed);

/// Whether it is a verb or an option of one.
bool is_step_word(std::string_view typed);

}  // namespace heapbeat::format
