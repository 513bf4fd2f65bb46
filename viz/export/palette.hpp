#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "scene/drawing/theme.hpp"

namespace heapbeat::exports {

/// A GIF palette of at most 255 colours: a theme's own, and the blends of them that antialiasing makes. One palette
/// for all frames keeps flat areas one colour, so that they compress well.
class Palette {
 public:
  explicit Palette(const scene::Theme& theme);

  const std::vector<scene::Color>& colors() const { return colors_; }

  /// The index in colors() of the colour nearest to `pixel`, which is 0xRRGGBB.
  std::uint8_t nearest(std::uint32_t pixel);

 private:
  void add_blends(scene::Color from, scene::Color to, int steps);

  std::vector<scene::Color> colors_;
  std::unordered_map<std::uint32_t, std::uint8_t> known_;
};

}  // namespace heapbeat::exports
