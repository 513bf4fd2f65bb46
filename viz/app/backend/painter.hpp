#pragma once

#include <imgui.h>

#include "app/backend/atlas.hpp"
#include "scene/drawing/fonts.hpp"
#include "scene/drawing/shapes.hpp"

namespace heapbeat::app {

inline ImU32 packed(scene::Color color) { return IM_COL32(color.red, color.green, color.blue, color.alpha); }

/// Paints scenes into Dear ImGui's draw lists.
class Painter {
 public:
  explicit Painter(scene::Fonts& fonts) : fonts_{fonts} {}

  /// Call once per frame. `em` is the size of an em in window units; `density` is pixels per window unit.
  void paint(const scene::Scene& scene, ImDrawList& list, float em, float density);

 private:
  /// A box's outline, or its fill if `thickness` is 0. Sizes are in whole pixels.
  struct Ring {
    scene::Rect rect;
    float corner = 0;
    float thickness = 0;
    scene::Color color;
    scene::Rect source;  // where the top left corner's sprite is in the atlas
  };

  void draw(const scene::Box& box);
  void draw(const scene::Line& line);
  void draw(const scene::Polygon& polygon);
  void draw(const scene::Text& text);
  template <class Use>
  void for_each_glyph(const scene::Text& text, Use use);
  template <class Use>
  void for_each_ring(const scene::Box& box, Use use);
  template <class Finish>
  void draw_path(const std::vector<scene::Vec>& points, Finish finish);
  void stamp(const scene::Rect& pixels, const scene::Rect& source, scene::Color color);

  scene::Fonts& fonts_;
  Atlas atlas_;
  ImDrawList* list_ = nullptr;
  float em_ = 1;
  float density_ = 1;
};

}  // namespace heapbeat::app
