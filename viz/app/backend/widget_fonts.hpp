#pragma once

#include <set>
#include <string_view>

#include <imgui.h>

#include "scene/drawing/fonts.hpp"

namespace heapbeat::app {

/// The fonts of the widgets. Their glyphs come from FreeType, as the picture's do: Dear ImGui's own reader of fonts
/// aborts on a variable or a Type 1 font. Only the characters in use are baked, as all of Chinese would take seconds.
class WidgetFonts {
 public:
  explicit WidgetFonts(scene::Fonts& fonts);

  /// Makes the text's characters available from the next frame on. The text must have been through `narrowed`.
  void need(std::string_view text);
  bool is_stale() const { return is_stale_; }

  /// Rebuilds the fonts if a size or the set of characters changed. Call between frames. Sizes are in window units.
  void prepare(float em, float mono_em, float density);

  void push_mono() const;

 private:
  /// The vertical metrics of a line of text, in ems.
  struct Line {
    float ascent = 0;
    float height = 0;
  };

  Line line_of(scene::Face face);
  const scene::Fonts::Glyph& glyph(scene::Face face, ImWchar code);
  ImFont* add(scene::Face face, float em_pixels);
  void bake(float density);

  scene::Fonts& fonts_;
  std::set<ImWchar> characters_;
  ImFont* mono_ = nullptr;
  float em_pixels_ = 0;
  float mono_pixels_ = 0;
  bool is_stale_ = true;
};

}  // namespace heapbeat::app
