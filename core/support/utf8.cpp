#include "support/utf8.hpp"

#include <algorithm>

#include <utf8.h>

namespace heapbeat {

std::optional<std::string> decoded(std::string_view bytes) {
  const bool is_big_endian = bytes.starts_with("\xFE\xFF");
  if (!is_big_endian && !bytes.starts_with("\xFF\xFE"))
    return std::string{bytes.substr(bytes.starts_with(byte_order_mark) ? byte_order_mark.size() : 0)};
  std::u16string units;
  for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
    const auto byte = [&](bool is_high) { return static_cast<unsigned char>(bytes[at + (is_high != is_big_endian)]); };
    units += static_cast<char16_t>(byte(true) << 8 | byte(false));
  }
  try {
    return bytes.size() % 2 == 0 ? std::optional{utf8::utf16to8(units)} : std::nullopt;
  } catch (const utf8::exception&) {
    return std::nullopt;
  }
}

std::size_t well_formed_length(std::string_view text) {
  return utf8::find_invalid(text.begin(), text.end()) - text.begin();
}

std::string well_formed(std::string_view text) { return utf8::replace_invalid(std::string{text}); }

std::size_t character_count(std::string_view text) {
  return text.size() - std::ranges::count_if(text, continues_character);
}

Character take_character(std::string_view& text) {
  const char* end = text.data();
  char32_t code = static_cast<unsigned char>(*end);
  if (code >= 0x80) code = well_formed_length(text.substr(0, 4)) > 0 ? utf8::unchecked::next(end) : U'\uFFFD';
  const Character character{code, text.substr(0, std::max<std::size_t>(1, end - text.data()))};
  text.remove_prefix(character.bytes.size());
  return character;
}

std::string character_text(char32_t code) { return utf8::utf32to8(std::u32string(1, code)); }

std::size_t CharacterCursor::byte_offset(std::size_t character) {
  for (; character_ < character && at_ < text_.data() + text_.size(); ++character_) utf8::unchecked::next(at_);
  for (; character_ > character; --character_) utf8::unchecked::prior(at_);
  return at_ - text_.data();
}

}  // namespace heapbeat
