#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>

#include "scene/drawing/fonts.hpp"

namespace heapbeat::app {

/// A texture that caches the glyphs and round corners of scenes, rendered on first use. Scenes use text of any size,
/// and Dear ImGui's own atlas would need a rebuild for each size. The texel at 0, 0 is opaque, for plain fills.
class Atlas {
 public:
  /// The number of subpixel positions at which a glyph can start. They keep small text evenly spaced.
  static constexpr int phases = 3;

  struct Sprite {
    scene::Rect pixels;  // relative to the glyph's origin on the baseline
    scene::Rect texture;
  };

  Atlas();
  Atlas(const Atlas&) = delete;
  Atlas& operator=(const Atlas&) = delete;
  ~Atlas();

  unsigned texture() const { return texture_; }

  /// Returns an empty sprite if the texture is full; the next `begin_frame` then clears the texture.
  const Sprite& sprite(const scene::Fonts::Glyph& glyph, float pixel_size, int phase);

  /// The sprite for the top left corner of an outline, or of a fill if `thickness` is 0. Sizes are in whole pixels.
  const Sprite& corner(float radius, float thickness);

  void begin_frame();
  bool is_full() const { return is_full_; }

 private:
  struct Key {
    const scene::Fonts::File* file = nullptr;  // null for a corner
    unsigned shape = 0;
    int variant = 0;

    bool operator==(const Key&) const = default;
  };

  struct Hash {
    std::size_t operator()(const Key& key) const { return std::size_t{key.shape} << 20 | key.variant; }
  };

  Sprite store(int left, int top, int width, int height, const std::uint8_t* coverage);

  unsigned texture_ = 0;
  int side_ = 512;
  std::unordered_map<Key, Sprite, Hash> sprites_;
  int shelf_x_ = 0;
  int shelf_y_ = 0;
  int shelf_height_ = 0;
  bool is_full_ = true;
};

}  // namespace heapbeat::app
