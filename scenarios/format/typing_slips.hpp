#pragma once

// Explanations for slips that YAML reads as something else, so that they surface as a puzzling word or bad syntax.

#include <optional>
#include <string>
#include <string_view>

namespace heapbeat::format {

/// What is wrong with the punctuation of a word or a line that was refused, and how to mend it.
std::optional<std::string> typing_slip(std::string_view text);

std::string repeated_key_cause(std::string_view key, int first_line);

}  // namespace heapbeat::format
