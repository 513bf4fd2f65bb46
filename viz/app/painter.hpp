#pragma once

#include <imgui.h>

#include "app/glyph_atlas.hpp"
#include "scene/fonts.hpp"
#include "scene/shapes.hpp"

namespace heapbeat::app {

inline ImU32 packed(scene::Color color) { return IM_COL32(color.red, color.green, color.blue, color.alpha); }

/// Paints scenes into Dear ImGui's draw lists.
class Painter {
 public:
  explicit Painter(scene::Fonts& fonts) : fonts_{fonts} {}

  /// `em` is in the window's units, of which each has `density` pixels. Call it once a frame.
  void paint(const scene::Scene& scene, ImDrawList& list, float em, float density);

 private:
  void draw(const scene::Box& box);
  void draw(const scene::Line& line);
  void draw(const scene::Polygon& polygon);
  void draw(const scene::Text& text);
  template <class Use>
  void for_each_glyph(const scene::Text& text, Use use);
  void trace(const std::vector<scene::Vec>& points);
  float thickness(const scene::Pen& pen) const;

  scene::Fonts& fonts_;
  GlyphAtlas atlas_;
  ImDrawList* list_ = nullptr;
  float em_ = 1;
  float density_ = 1;
};

}  // namespace heapbeat::app
