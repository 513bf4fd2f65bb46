#include "app/narrow_text.hpp"

#include <set>

#include "format/utf8.hpp"

namespace heapbeat::app {
namespace {

constexpr char32_t first_private = 0xE000;

std::string three_byte_character(char32_t code) {
  const auto byte = [&](char32_t lead, int shift) { return static_cast<char>(lead | ((code >> shift) & 0x3F)); };
  return {byte(0xE0, 12), byte(0x80, 6), byte(0x80, 0)};
}

}  // namespace

NarrowText::NarrowText(std::string_view text) {
  std::set<char32_t> taken;
  for (std::string_view rest = text; !rest.empty();) {
    if (const char32_t code = format::take_character(rest).code; code >= first_private) taken.insert(code);
  }
  std::map<char32_t, std::string> stand_ins;
  char32_t next = first_private;
  while (!text.empty()) {
    const format::Character character = format::take_character(text);
    if (character.code <= 0xFFFF) {
      narrow += character.bytes;
      continue;
    }
    std::string& stand_in = stand_ins[character.code];
    if (stand_in.empty()) {
      while (taken.contains(next)) ++next;
      stand_in = three_byte_character(next++);
      originals_.emplace(stand_in, character.bytes);
    }
    narrow += stand_in;
  }
}

std::string NarrowText::widened() const {
  if (originals_.empty()) return narrow;
  std::string text;
  for (std::string_view rest = narrow; !rest.empty();) {
    const std::string_view bytes = format::take_character(rest).bytes;
    const auto original = originals_.find(bytes);
    text += original == originals_.end() ? bytes : original->second;
  }
  return text;
}

}  // namespace heapbeat::app
