#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace heapbeat::format {

inline constexpr std::string_view byte_order_mark = "\uFEFF";

/// A file's bytes as text for an editor: UTF-16 with a byte order mark is converted, and the mark is dropped.
/// Throws a LoadError that names `source` if the UTF-16 is damaged.
std::string as_utf8(std::string_view bytes, std::string_view source = "text");

/// With U+FFFD for whatever is not UTF-8, as a file's name need not be.
std::string well_formed(std::string_view text);

struct Character {
  char32_t code = 0;
  std::string_view bytes;
};

std::size_t character_count(std::string_view text);

/// Removes the first character from a text that is not empty. Bytes that are not UTF-8 give a meaningless code.
Character take_character(std::string_view& text);

/// Moves through a text by characters, which libyaml counts, and gives bytes, which strings count.
class CharacterCursor {
 public:
  explicit CharacterCursor(std::string_view text) : text_{text} {}

  /// Costs as much as the distance from the last call's character.
  std::size_t byte_offset(std::size_t character);

 private:
  std::string_view text_;
  std::size_t character_ = 0;
  std::size_t byte_ = 0;
};

}  // namespace heapbeat::format
