#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "scene/drawing/geometry.hpp"

namespace heapbeat::scene {

/// Finds room for a note among the things that are already drawn.
class FreeSpace {
 public:
  explicit FreeSpace(const Rect& area) : area_{area} {}

  void block(const Rect& rect) { blocked_.push_back(rect); }

  /// Adds a line that a note should not cover, unless the nearest clear place is much further away.
  void avoid(Vec from, Vec to) { lines_.emplace_back(from, to); }

  /// The free rectangle of this size nearest to `anchor`, if any. Moving sideways is preferred to moving up or down.
  std::optional<Rect> nearest(Vec size, const Rect& anchor) const;

  /// The y of the lowest bottom edge among the blocked rectangles.
  float lowest_blocked() const;

 private:
  Rect area_;
  std::vector<Rect> blocked_;
  std::vector<std::pair<Vec, Vec>> lines_;
};

}  // namespace heapbeat::scene
