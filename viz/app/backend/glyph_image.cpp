#include "app/backend/glyph_image.hpp"

#include <cmath>
#include <cstddef>

#include <ft2build.h>
#include FT_FREETYPE_H

namespace heapbeat::app {

GlyphImage render_glyph(const scene::Fonts::Glyph& glyph, float em_pixels, float shift) {
  const auto in_64ths = [](float pixels) { return std::lround(64 * pixels); };
  FT_Face face = glyph.file->face;
  FT_Vector offset{in_64ths(shift), 0};
  FT_Set_Transform(face, nullptr, &offset);
  if (FT_Set_Char_Size(face, 0, in_64ths(em_pixels), 0, 0) != 0) return {};
  if (FT_Load_Glyph(face, glyph.index, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) != 0) return {};
  const FT_Bitmap& bitmap = face->glyph->bitmap;
  if (bitmap.pixel_mode != FT_PIXEL_MODE_GRAY) return {};
  return {face->glyph->bitmap_left,
          -face->glyph->bitmap_top,
          static_cast<int>(bitmap.width),
          static_cast<int>(bitmap.rows),
          {bitmap.buffer, bitmap.buffer + std::size_t{bitmap.width} * bitmap.rows}};
}

}  // namespace heapbeat::app
