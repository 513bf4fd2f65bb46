#include "scene/code/rows.hpp"

#include <algorithm>

#include "scene/drawing/wrapping.hpp"

namespace heapbeat::scene {
namespace {

constexpr float least_code_size = 0.8F;
constexpr float most_code_size = 1.6F;
constexpr float code_pitch = 1.26F;
constexpr float hanging_columns = 3;
constexpr float fewest_columns = 8;

/// The largest text size, within limits, at which no code wraps and enough lines show. Comments may wrap.
float code_size_for(Fonts& fonts, const Rect& area, const words::Listing& listing) {
  float widest = 1;
  for (const words::ListingLine& line : listing.lines) {
    widest = std::max(widest, fonts.width(std::string_view{line.text}.substr(0, line.text.find("//")), Face::mono));
  }
  const auto rows = static_cast<float>(std::clamp<std::size_t>(listing.lines.size() + 1, 6, 20));
  return std::clamp(std::min(area.w / (widest + 0.1F), area.h / (rows * code_pitch)), least_code_size, most_code_size);
}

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
  CodeRows layout{.size = code_size_for(fonts, area, listing)};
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
