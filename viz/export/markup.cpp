#include "export/markup.hpp"

#include <cmath>

#include <fmt/format.h>

#include "support/enum_names.hpp"
#include "support/utf8.hpp"

namespace heapbeat::exports {
namespace {

std::string paint(std::string_view attribute, scene::Color color) {
  if (!color.is_visible()) return fmt::format(R"( {}="none")", attribute);
  const std::string opacity =
      color.alpha == 0xFF ? "" : fmt::format(R"( {}-opacity="{:.2f}")", attribute, color.alpha / 255.0);
  return fmt::format(R"( {}="#{:02x}{:02x}{:02x}"{})", attribute, color.red, color.green, color.blue, opacity);
}

struct ElementWriter {
  float em;

  double pixels(float ems) const { return std::round(ems * em * 10.0) / 10; }

  std::string stroke(const scene::Pen& pen) const {
    return pen.color.is_visible()
               ? fmt::format(R"({} stroke-width="{}")", paint("stroke", pen.color), pixels(pen.width))
               : "";
  }

  std::string points(const std::vector<scene::Vec>& corners) const {
    std::string list;
    for (const scene::Vec point : corners)
      list += fmt::format("{}{},{}", list.empty() ? "" : " ", pixels(point.x), pixels(point.y));
    return list;
  }

  std::string operator()(const scene::Box& box) const {
    return fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}"{}{}/>)", pixels(box.rect.x),
                       pixels(box.rect.y), pixels(box.rect.w), pixels(box.rect.h), pixels(box.radius),
                       paint("fill", box.fill), stroke(box.outline));
  }
  std::string operator()(const scene::Line& line) const {
    return fmt::format(R"(<polyline points="{}" fill="none"{}/>)", points(line.points), stroke(line.pen));
  }
  std::string operator()(const scene::Polygon& polygon) const {
    return fmt::format(R"(<polygon points="{}"{}/>)", points(polygon.points), paint("fill", polygon.fill));
  }
  std::string operator()(const scene::Text& text) const {
    return fmt::format(R"(<text class="{}" x="{}" y="{}" font-size="{}" textLength="{}"{}>{}</text>)",
                       name_of(text.face), pixels(text.rect.x), pixels(text.baseline()), pixels(text.size),
                       pixels(text.rect.w), paint("fill", text.color), escaped(text.text));
  }
};

}  // namespace

std::string escaped(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const auto [code, bytes] = take_character(text);
    if (code < ' ' || code == 0xFFFE || code == 0xFFFF) {
      safe += ' ';  // XML has no way to write these
    } else if (code == '<' || code == '>' || code == '&' || code == '"' || code == '\'') {
      safe += fmt::format("&#{};", static_cast<int>(code));
    } else {
      safe += bytes;
    }
  }
  return safe;
}

std::string svg_element(const scene::Shape& shape, float em) { return std::visit(ElementWriter{em}, shape); }

std::string svg_opening(Pixels size, const scene::Theme& theme) {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" xml:space="preserve">)"
      "<style>text{{font-family:Inter,Arial,sans-serif;white-space:pre;font-variant-ligatures:none}}"
      "text.bold{{font-weight:600}}text.mono{{font-family:'JetBrains Mono',monospace}}</style>"
      R"(<rect width="{0}" height="{1}"{2}/>)",
      size.width, size.height, paint("fill", theme.paper));
}

}  // namespace heapbeat::exports
