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

  /// A line may be covered, but only to save a long way.
  void avoid(Vec from, Vec to) { lines_.emplace_back(from, to); }

  /// The free place of this size that is nearest to `anchor`, and level with it if it can be.
  std::optional<Rect> nearest(Vec size, const Rect& anchor) const;

  /// How far down the things that are drawn reach.
  float lowest_blocked() const;

 private:
  Rect area_;
  std::vector<Rect> blocked_;
  std::vector<std::pair<Vec, Vec>> lines_;
};

}  // namespace heapbeat::scene
