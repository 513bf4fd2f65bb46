#pragma once

// Scenes are measured in ems, the size of ordinary text, with y pointing down. Painters scale them to pixels.

#include <algorithm>
#include <cmath>

namespace heapbeat::scene {

struct Vec {
  float x = 0;
  float y = 0;

  Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  Vec operator*(float factor) const { return {x * factor, y * factor}; }
  float length() const { return std::sqrt(x * x + y * y); }

  bool operator==(const Vec&) const = default;
};

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static Rect around(Vec centre, float w, float h) { return {centre.x - w / 2, centre.y - h / 2, w, h}; }

  float right() const { return x + w; }
  float bottom() const { return y + h; }
  Vec centre() const { return {x + w / 2, y + h / 2}; }
  Rect moved(Vec by) const { return {x + by.x, y + by.y, w, h}; }
  Rect scaled(float factor) const { return {x * factor, y * factor, w * factor, h * factor}; }
  Rect inset(float dx, float dy) const {
    return around(centre(), std::max(0.F, w - 2 * dx), std::max(0.F, h - 2 * dy));
  }

  bool contains(Vec at) const { return at.x >= x && at.x <= right() && at.y >= y && at.y <= bottom(); }
  bool contains(const Rect& other) const {
    return contains(Vec{other.x, other.y}) && contains(Vec{other.right(), other.bottom()});
  }
  bool overlaps(const Rect& other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }

  // Each cut_ function removes a strip from one side of this rectangle, and returns the strip.
  Rect cut_top(float size) {
    const Rect strip{x, y, w, std::max(0.F, std::min(size, h))};
    *this = {x, strip.bottom(), w, h - strip.h};
    return strip;
  }
  Rect cut_left(float size) {
    const Rect strip{x, y, std::max(0.F, std::min(size, w)), h};
    *this = {strip.right(), y, w - strip.w, h};
    return strip;
  }
  Rect cut_bottom(float size) {
    const float taken = std::max(0.F, std::min(size, h));
    h -= taken;
    return {x, bottom(), w, taken};
  }
  Rect cut_right(float size) {
    const float taken = std::max(0.F, std::min(size, w));
    w -= taken;
    return {right(), y, taken, h};
  }

  bool operator==(const Rect&) const = default;
};

inline float mix(float from, float to, float part) { return from + (to - from) * part; }
inline Vec mix(Vec from, Vec to, float part) { return from + (to - from) * part; }
inline Rect mix(const Rect& from, const Rect& to, float part) {
  return Rect::around(mix(from.centre(), to.centre(), part), mix(from.w, to.w, part), mix(from.h, to.h, part));
}

/// The point at which the line from the rectangle's centre to `goal` crosses its border; `goal` if that is inside.
inline Vec border_towards(const Rect& rect, Vec goal) {
  const Vec way = goal - rect.centre();
  const float overshoot =
      std::max({1.F, std::abs(way.x) * 2 / (rect.w + 1e-3F), std::abs(way.y) * 2 / (rect.h + 1e-3F)});
  return rect.centre() + way * (1 / overshoot);
}

}  // namespace heapbeat::scene
