#include "format/utf8.hpp"

#include <iconv.h>

#include <algorithm>
#include <bit>

#include "format/load_error.hpp"

namespace heapbeat::format {
namespace {

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

bool is_well_formed(const Character& character) {
  const auto [code, bytes] = character;
  const std::size_t size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
  const std::size_t announced = std::countl_one(static_cast<unsigned char>(bytes.front()));
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  return bytes.size() == size && announced == (size == 1 ? 0 : size) && code <= 0x10FFFF && !is_surrogate;
}

std::string from_utf16(std::string bytes, std::string_view source) {
  std::string text(bytes.size() * 2, '\0');  // two bytes become three at most
  char* input = bytes.data();
  char* output = text.data();
  std::size_t input_left = bytes.size();
  std::size_t output_left = text.size();
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  iconv(converter, &input, &input_left, &output, &output_left);
  iconv_close(converter);
  if (input_left != 0) throw LoadError{source, {}, "the file begins as UTF-16 but is damaged; save it again as UTF-8"};
  text.resize(text.size() - output_left);
  return text;
}

}  // namespace

std::string as_utf8(std::string_view bytes, std::string_view source) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return from_utf16(std::string{bytes}, source);
  if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
  return std::string{bytes};
}

std::string well_formed(std::string_view text) {
  std::string mended;
  while (!text.empty()) {
    const Character character = take_character(text);
    mended += is_well_formed(character) ? character.bytes : "\uFFFD";
  }
  return mended;
}

std::size_t character_count(std::string_view text) {
  return text.size() - std::ranges::count_if(text, continues_character);
}

Character take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  char32_t code = lead & (0x7FU >> std::countl_one(lead));
  std::size_t size = 1;
  for (; size < text.size() && continues_character(text[size]); ++size) {
    code = code << 6U | (static_cast<unsigned char>(text[size]) & 0x3FU);
  }
  const Character character{code, text.substr(0, size)};
  text.remove_prefix(size);
  return character;
}

std::size_t CharacterCursor::byte_offset(std::size_t character) {
  for (; character_ < character && byte_ < text_.size(); ++character_) {
    ++byte_;
    while (byte_ < text_.size() && continues_character(text_[byte_])) ++byte_;
  }
  for (; character_ > character; --character_) {
    --byte_;
    while (byte_ > 0 && continues_character(text_[byte_])) --byte_;
  }
  return byte_;
}

}  // namespace heapbeat::format
