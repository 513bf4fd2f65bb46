#pragma once

// Matching words as people type them, and showing them in messages.

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace heapbeat::format {

using Words = std::span<const std::string_view>;

inline constexpr std::string_view digits = "0123456789";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool starts_with_digit(std::string_view text) { return !text.empty() && is_digit(text.front()); }
constexpr bool is_all_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of(digits) == std::string_view::npos;
}

/// Non-breaking, wide and zero-width spaces, which look like indentation or like nothing.
bool is_unusual_space(char32_t code);
bool is_curly_quote(char32_t code);

/// Removes white space of any kind, and characters below U+0020, from both ends of `text`.
std::string_view trimmed(std::string_view text);

/// Trims `text`, lowers its ASCII letters, and turns the substitutes of word processors and input methods into ASCII.
std::string simplified(std::string_view text);

/// The index of `typed` in `words`, in any letter case and with `-`, `_`, a space or nothing between its parts.
std::optional<std::size_t> find_word(Words words, std::string_view typed);

/// The one of `words` that `typed` is most likely a misspelling of, if any is close enough.
std::optional<std::string_view> closest_word(Words words, std::string_view typed);

/// Formats a user's text for an error message: in single quotes, on one line, and cut short if it is long.
std::string shown(std::string_view text);

/// Joins the words as "a, b or c".
std::string listed(Words words);

}  // namespace heapbeat::format
