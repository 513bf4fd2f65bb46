#include "app/backend/atlas.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include <freetype/freetype.h>

#include "app/backend/gl.hpp"
#include "app/backend/glyph_image.hpp"

namespace heapbeat::app {

Atlas::Atlas() {
  glGenTextures(1, &texture_);
  glBindTexture(GL_TEXTURE_2D, texture_);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

Atlas::~Atlas() { glDeleteTextures(1, &texture_); }

void Atlas::begin_frame() {
  constexpr int largest_side = 4096;
  if (!is_full_) return;
  side_ = std::min(2 * side_, largest_side);
  glBindTexture(GL_TEXTURE_2D, texture_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side_, side_, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  sprites_.clear();
  shelf_x_ = shelf_y_ = shelf_height_ = 0;
  is_full_ = false;
  const std::uint8_t solid = 255;
  store(0, 0, 1, 1, &solid);
}

const Atlas::Sprite& Atlas::sprite(const scene::Fonts::Glyph& glyph, float pixel_size, int phase) {
  const auto half_pixels = static_cast<int>(std::lround(pixel_size * 2));
  const auto [entry, is_new] = sprites_.try_emplace({glyph.file, glyph.index, half_pixels * phases + phase});
  if (!is_new) return entry->second;
  const GlyphImage image = render_glyph(glyph, static_cast<float>(half_pixels) / 2, static_cast<float>(phase) / phases);
  return entry->second = store(image.left, image.top, image.width, image.height, image.coverage.data());
}

const Atlas::Sprite& Atlas::corner(float radius, float thickness) {
  const auto [entry, is_new] =
      sprites_.try_emplace({nullptr, static_cast<unsigned>(radius), static_cast<int>(thickness)});
  if (!is_new) return entry->second;
  const auto side = static_cast<int>(std::max(radius, thickness));
  std::vector<std::uint8_t> coverage;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const auto to_centre = [&](int place) { return std::max(0.F, radius - static_cast<float>(place) - 0.5F); };
      const float depth = radius - std::hypot(to_centre(x), to_centre(y));
      const auto part_deeper_than = [&](float edge) { return std::clamp(depth - edge + 0.5F, 0.F, 1.F); };
      const bool is_hollow = thickness > 0 && thickness < radius;
      const float part = (depth < radius ? part_deeper_than(0) : 1) - (is_hollow ? part_deeper_than(thickness) : 0);
      coverage.push_back(static_cast<std::uint8_t>(std::lround(255 * part)));
    }
  }
  return entry->second = store(0, 0, side, side, coverage.data());
}

Atlas::Sprite Atlas::store(int left, int top, int width, int height, const std::uint8_t* coverage) {
  if (shelf_x_ + width > side_) {
    shelf_x_ = 0;
    shelf_y_ += std::exchange(shelf_height_, 0);
  }
  is_full_ |= shelf_y_ + height > side_;
  if (is_full_) return {};
  glBindTexture(GL_TEXTURE_2D, texture_);
  std::vector<std::array<std::uint8_t, 4>> texels(static_cast<std::size_t>(width) * height);
  for (std::size_t texel = 0; texel < texels.size(); ++texel) texels[texel] = {255, 255, 255, coverage[texel]};
  if (!texels.empty())
    glTexSubImage2D(GL_TEXTURE_2D, 0, shelf_x_, shelf_y_, width, height, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
  const auto scaled = [](int x, int y, int w, int h, int by) {
    const auto part = [&](int value) { return static_cast<float>(value) / static_cast<float>(by); };
    return scene::Rect{part(x), part(y), part(w), part(h)};
  };
  const Sprite sprite{scaled(left, top, width, height, 1), scaled(shelf_x_, shelf_y_, width, height, side_)};
  shelf_x_ += width;
  shelf_height_ = std::max(shelf_height_, height);
  return sprite;
}

}  // namespace heapbeat::app
