#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "scene/drawing/fonts.hpp"
#include "scene/drawing/shapes.hpp"
#include "scene/drawing/theme.hpp"

namespace heapbeat::scene {

/// The minimum text size, in ems. Text that does not fit at this size is cut short.
inline constexpr float smallest_text = 0.66F;
inline constexpr float line_spacing = 1.22F;

enum class Align : std::uint8_t { left, centre, right };

struct Style {
  Color color;
  float size = 1;  // text shrinks below this if it must
  Face face = Face::regular;
  Align align = Align::left;
};

/// Some bytes of a text, to be drawn in bold and in this colour.
struct Stress {
  std::size_t begin = 0;
  std::size_t end = 0;
  Color color;
};

/// Collects the shapes of a scene, and makes text fit.
class Canvas {
 public:
  Canvas(Fonts& its_fonts, const Theme& its_theme) : fonts{its_fonts}, theme{its_theme} {}

  /// All that is drawn while a Zoom lives is multiplied by its factor, places as well as sizes.
  class Zoom {
   public:
    Zoom(Canvas& canvas, float factor);
    Zoom(const Zoom&) = delete;
    Zoom& operator=(const Zoom&) = delete;
    ~Zoom();

   private:
    Canvas& canvas_;
    std::size_t shapes_before_;
    std::size_t targets_before_;
  };

  void box(const Rect& rect, float radius, Color fill, Pen outline = {});
  void line(std::vector<Vec> points, Pen pen);
  void polygon(std::vector<Vec> points, Color fill);
  void dashed_line(Vec from, Vec to, Pen pen);
  void dashed_box(const Rect& rect, Pen pen);
  void arrow(std::vector<Vec> points, Pen pen);

  /// Draws one line of text, centred vertically, shrinking and then cutting it to fit. Returns its bounds.
  Rect label(const Rect& area, std::string_view text, Style style);

  /// Draws text wrapped over several lines, shrinking and then cutting it to fit.
  void paragraph(const Rect& area, std::string_view text, Style style, std::span<const Stress> stresses = {});

  /// Draws a label at the left or right end of `row`, by its alignment, and removes that space and a gap from `row`.
  Rect label_from(Rect& row, std::string_view text, Style style, float gap = 0.8F);

  /// Draws the frame of a panel, and returns the room inside.
  Rect panel(const Rect& rect);

  float width(std::string_view text, const Style& style) { return fonts.width(text, style.face) * style.size; }

  void target(const Target& target) { scene_.targets.push_back(target); }
  void explain(const Rect& rect, std::string_view term) { target({.rect = rect, .term = term}); }

  /// Where a target of an earlier panel is, if there is one.
  std::optional<Rect> place_of(Target::Kind kind, std::uint32_t id) const;

  Scene finish() { return std::move(scene_); }

  Fonts& fonts;
  const Theme& theme;

 private:
  Scene scene_;
  float zoom_ = 1;
};

}  // namespace heapbeat::scene
