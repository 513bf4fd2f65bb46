#include "scene/drawing/wrapping.hpp"

#include <utility>

#include "support/utf8.hpp"

namespace heapbeat::scene {

std::string_view fitting_start(Fonts& fonts, std::string_view text, Face face, float width) {
  constexpr float rounding = 1e-3F;
  std::string_view rest = text;
  while (!rest.empty()) {
    const Character character = take_character(rest);
    width -= fonts.glyph(face, character.code < ' ' ? ' ' : character.code).advance;
    if (width < -rounding) return text.substr(0, text.size() - rest.size() - character.bytes.size());
  }
  return text;
}

namespace {

/// The few rules of Unicode's line breaking (UAX #14) that these texts need: a line may end at a space, or beside an
/// ideograph unless that would separate a bracket or punctuation mark from its text.
bool may_break_between(char32_t before, char32_t after) {
  constexpr std::u32string_view closing = U"，。、：；！？）」』】》”’…,.:;!?)]";
  constexpr std::u32string_view opening = U"（「『【《“‘([";
  const auto is_ideographic = [](char32_t code) { return code >= 0x2E80 && code < 0x40000; };
  const bool is_bound = closing.contains(after) || opening.contains(before);
  return after == ' ' || (before != ' ' && (is_ideographic(before) || is_ideographic(after)) && !is_bound);
}

/// The last place, up to `most` bytes in, at which a line may end; 0 if there is none.
std::size_t last_break(std::string_view text, std::size_t most) {
  std::size_t found = 0;
  char32_t before = ' ';
  for (std::string_view rest = text; !rest.empty() && text.size() - rest.size() <= most;) {
    const std::size_t offset = text.size() - rest.size();
    const char32_t after = take_character(rest).code;
    if (may_break_between(std::exchange(before, after), after)) found = offset;
  }
  return found;
}

}  // namespace

std::string_view take_line(Fonts& fonts, std::string_view& text, Face face, float width) {
  std::size_t end = fitting_start(fonts, text, face, width).size();
  if (const auto newline = text.substr(0, end + 1).find('\n'); newline != std::string_view::npos) {
    end = newline;
  } else if (end < text.size()) {
    if (const std::size_t place = last_break(text, end); place > end / 3) end = place;
    if (std::string_view rest = text; end == 0) end = take_character(rest).bytes.size();
  }
  const std::string_view line = text.substr(0, end);
  text.remove_prefix(end);
  if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

std::vector<std::string_view> wrap(Fonts& fonts, std::string_view text, Face face, float width, std::size_t most) {
  std::vector<std::string_view> lines;
  while (text.ends_with('\n')) text.remove_suffix(1);
  while (!text.empty() && lines.size() + 1 < most) lines.push_back(take_line(fonts, text, face, width));
  if (!text.empty()) lines.push_back(text);
  return lines;
}

}  // namespace heapbeat::scene
