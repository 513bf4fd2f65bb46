#pragma once

#include <cstdint>
#include <vector>

#include "scene/drawing/fonts.hpp"

namespace heapbeat::app {

/// In pixels. `left` and `top` lead from the pen's place on the baseline to the first of them.
struct GlyphImage {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> coverage;
};

/// `shift` moves it right by a part of a pixel. A glyph that FreeType cannot draw gives an empty image.
GlyphImage render_glyph(const scene::Fonts::Glyph& glyph, float em_pixels, float shift = 0);

}  // namespace heapbeat::app
