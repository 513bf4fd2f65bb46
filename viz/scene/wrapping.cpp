#include "scene/wrapping.hpp"

#include "format/utf8.hpp"

namespace heapbeat::scene {

std::string_view fitting_start(Fonts& fonts, std::string_view text, Face face, float width) {
  constexpr float rounding = 1e-3F;
  std::string_view rest = text;
  while (!rest.empty()) {
    const format::Character character = format::take_character(rest);
    width -= fonts.glyph(face, character.code < ' ' ? ' ' : character.code).advance;
    if (width < -rounding) return text.substr(0, text.size() - rest.size() - character.bytes.size());
  }
  return text;
}

std::string_view take_line(Fonts& fonts, std::string_view& text, Face face, float width) {
  std::size_t end = fitting_start(fonts, text, face, width).size();
  if (const auto newline = text.substr(0, end + 1).find('\n'); newline != std::string_view::npos) {
    end = newline;
  } else if (end < text.size()) {
    const auto space = text.rfind(' ', end);
    if (space != std::string_view::npos && space > end / 3) end = space;
    if (std::string_view rest = text; end == 0) end = format::take_character(rest).bytes.size();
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
