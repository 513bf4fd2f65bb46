#pragma once

#include <cstdint>

#include "scene/drawing/canvas.hpp"

namespace heapbeat::scene {

enum class Icon : std::uint8_t {
  crown,
  fallen_crown,
  pause,
  bolt,
  plus,
  ring,
  play,
  barrier,
  dot,
  lock,
  loop,
  cross,
  diamond
};

/// Icons are shapes, so that they need no font and look the same in every export.
void draw_icon(Canvas& canvas, Icon icon, Vec centre, float size, Color color);

}  // namespace heapbeat::scene
