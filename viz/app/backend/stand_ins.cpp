#include "app/backend/stand_ins.hpp"

#include <map>
#include <vector>

#include "support/utf8.hpp"

namespace heapbeat::app {
namespace {

// Stand-ins use the block CJK Extension A, since Dear ImGui drops private-use characters. Real ones are replaced too.
constexpr char32_t first_stand_in = 0x3400;
constexpr char32_t last_stand_in = 0x4DBF;

struct StandIns {
  std::vector<std::string> originals;
  std::map<std::string, std::string, std::less<>> by_original;
};

StandIns& stand_ins() {
  static StandIns table;
  return table;
}

std::string_view stand_in_for(std::string_view original) {
  auto& [originals, by_original] = stand_ins();
  if (const auto known = by_original.find(original); known != by_original.end()) return known->second;
  const auto next = static_cast<char32_t>(first_stand_in + originals.size());
  if (next > last_stand_in) return "\uFFFD";
  originals.emplace_back(original);
  return by_original.emplace(original, character_text(next)).first->second;
}

/// The character that a stand-in replaces, in UTF-8; null if `code` is not a stand-in.
const std::string* original_text(char32_t code) {
  const std::vector<std::string>& originals = stand_ins().originals;
  return code - first_stand_in < originals.size() ? &originals[code - first_stand_in] : nullptr;
}

}  // namespace

std::string narrowed(std::string_view text) {
  std::string narrow;
  while (!text.empty()) {
    const auto [code, bytes] = take_character(text);
    narrow += code > 0xFFFF || (code >= first_stand_in && code <= last_stand_in) ? stand_in_for(bytes) : bytes;
  }
  return narrow;
}

std::string widened(std::string_view narrow) {
  if (stand_ins().originals.empty()) return std::string{narrow};
  std::string text;
  while (!narrow.empty()) {
    const auto [code, bytes] = take_character(narrow);
    const std::string* original = original_text(code);
    text += original ? *original : bytes;
  }
  return text;
}

char32_t original_of(char32_t code) {
  const std::string* original = original_text(code);
  if (!original) return code;
  std::string_view bytes = *original;
  return take_character(bytes).code;
}

}  // namespace heapbeat::app
