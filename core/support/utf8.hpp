#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace heapbeat {

inline constexpr std::string_view byte_order_mark = "\uFEFF";

/// A file's bytes as UTF-8 without a byte order mark. UTF-16 with a mark is converted, or gives nullopt if invalid.
std::optional<std::string> decoded(std::string_view bytes);

/// The length in bytes of the text's longest prefix that is valid UTF-8.
std::size_t well_formed_length(std::string_view text);

/// A copy of the text with invalid UTF-8 replaced by U+FFFD. File names, for one, can hold any bytes.
std::string well_formed(std::string_view text);

struct Character {
  char32_t code = 0;
  std::string_view bytes;
};

constexpr bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

std::size_t character_count(std::string_view text);

/// Removes the first character from a text that is not empty. A byte that is not UTF-8 counts as U+FFFD.
Character take_character(std::string_view& text);

std::string character_text(char32_t code);

/// Converts character offsets, which libyaml reports, into byte offsets. The text must be valid UTF-8.
class CharacterCursor {
 public:
  explicit CharacterCursor(std::string_view text) : text_{text}, at_{text.data()} {}

  /// Takes time proportional to the distance from the previous call's `character`.
  std::size_t byte_offset(std::size_t character);

 private:
  std::string_view text_;
  const char* at_;
  std::size_t character_ = 0;
};

}  // namespace heapbeat
