#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "scene/drawing/theme.hpp"

namespace heapbeat::exports {

/// A theme's colours and the blends that smooth edges make of them, 255 at most. One palette for a whole GIF keeps
/// flat areas flat, and so small.
class Palette {
 public:
  explicit Palette(const scene::Theme& theme);

  const std::vector<scene::Color>& colors() const { return colors_; }

  /// The place of the nearest colour to a pixel of 0xRRGGBB.
  std::uint8_t nearest(std::uint32_t pixel);

 private:
  void add_blends(scene::Color from, scene::Color to, int steps);

  std::vector<scene::Color> colors_;
  std::unordered_map<std::uint32_t, std::uint8_t> known_;
};

}  // namespace heapbeat::exports
