#pragma once

// Advice on typing mistakes that YAML misreads, and that would otherwise be reported as an unknown word or bad syntax.

#include <optional>
#include <string>
#include <string_view>

namespace heapbeat::format {

/// Says how to fix the punctuation of a word or a line that was refused, if it shows a known mistake.
std::optional<std::string> typing_slip(std::string_view text);

/// Advice if `text` has a separator or bracket from a Chinese or Japanese keyboard, which YAML reads as a letter.
std::optional<std::string> wide_separator_slip(std::string_view text);

/// Advice if `text` has a comment that YAML does not recognise: Java's `//` or `/*`, or a full-width `#`.
std::optional<std::string> comment_slip(std::string_view text);

std::string repeated_key_cause(std::string_view key, int first_line);

}  // namespace heapbeat::format
