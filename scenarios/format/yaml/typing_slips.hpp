#pragma once

// Explanations for slips that YAML reads as something else, so that they surface as a puzzling word or bad syntax.

#include <optional>
#include <string>
#include <string_view>

namespace heapbeat::format {

/// What is wrong with the punctuation of a word or a line that was refused, and how to mend it.
std::optional<std::string> typing_slip(std::string_view text);

/// The mend, if the text holds a comma or a bracket of a Chinese or Japanese keyboard, which YAML takes for a letter.
std::optional<std::string> wide_separator_slip(std::string_view text);

/// The mend, if the text holds a comment as Java writes one.
std::optional<std::string> comment_slip(std::string_view text);

std::string repeated_key_cause(std::string_view key, int first_line);

}  // namespace heapbeat::format
