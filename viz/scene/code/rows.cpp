#include "scene/code/rows.hpp"

#include <algorithm>

#include "scene/drawing/wrapping.hpp"

namespace heapbeat::scene {
namespace {

constexpr float source_size = 0.85F;  // the same for every function, so that it does not change from step to step
constexpr float code_pitch = 1.26F;
constexpr float hanging_columns = 3;
constexpr float fewest_columns = 8;

std::vector<CodeRow> wrap_code(Fonts& fonts, const words::ListingLine& line, float width, float size) {
  const float column = fonts.width(" ", Face::mono) * size;
  const std::size_t spaces = std::min(line.text.find_first_not_of(' '), line.text.size());
  std::string_view rest = std::string_view{line.text}.substr(spaces);
  const char* const comment = rest.data() + std::min(rest.find("//"), rest.size());
  std::vector<CodeRow> rows;
  do {
    const float columns = static_cast<float>(spaces) + (rows.empty() ? 0 : hanging_columns);
    const float indent = std::min(columns * column, width - fewest_columns * column);
    const std::string_view part = rest.empty() ? rest : take_line(fonts, rest, Face::mono, (width - indent) / size);
    const auto split = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(comment - part.data(), 0, std::ssize(part)));
    rows.push_back({.indent = indent, .code = part.substr(0, split), .comment = part.substr(split), .source = &line});
  } while (!rest.empty());
  return rows;
}

}  // namespace

CodeRows lay_out_code(Fonts& fonts, const Rect& area, const words::Listing& listing, std::size_t focus) {
  CodeRows layout{.size = source_size};
  if (listing.lines.empty() || area.w < fewest_columns * fonts.width(" ", Face::mono) * layout.size) return layout;
  std::vector<std::vector<CodeRow>> wrapped;
  wrapped.reserve(listing.lines.size());
  for (const words::ListingLine& line : listing.lines) wrapped.push_back(wrap_code(fonts, line, area.w, layout.size));

  const float pitch = layout.size * code_pitch;
  const auto room = static_cast<std::size_t>(area.h / pitch + 0.01F);
  std::size_t first = focus;
  std::size_t end = focus + 1;
  std::size_t above = 0;
  std::size_t below = 0;
  while (true) {
    const std::size_t used = above + wrapped[focus].size() + below;
    const bool can_rise = first > 0 && used + wrapped[first - 1].size() <= room;
    const bool can_fall = end < wrapped.size() && used + wrapped[end].size() <= room;
    if (can_rise && (above <= below || !can_fall)) {
      above += wrapped[--first].size();
    } else if (can_fall) {
      below += wrapped[end++].size();
    } else {
      break;
    }
  }

  Rect rest = area;
  for (std::size_t line = first; line < end; ++line) {
    for (CodeRow& row : wrapped[line]) {
      row.rect = rest.cut_top(pitch);
      if (layout.rows.size() < room) layout.rows.push_back(row);
    }
  }
  return layout;
}

}  // namespace heapbeat::scene
