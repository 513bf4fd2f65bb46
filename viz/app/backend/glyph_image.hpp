#pragma once

#include <cstdint>
#include <vector>

#include "scene/drawing/fonts.hpp"

namespace heapbeat::app {

/// A rendered glyph. `left` and `top` are its offset in pixels from the glyph's origin on the baseline.
struct GlyphImage {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> coverage;
};

/// `shift` moves the glyph right by a fraction of a pixel. The image is empty if FreeType cannot draw the glyph.
GlyphImage render_glyph(const scene::Fonts::Glyph& glyph, float em_pixels, float shift = 0);

}  // namespace heapbeat::app
