#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "heapbeat/task_heap.hpp"
#include "scene/drawing/geometry.hpp"

namespace heapbeat::scene {

/// Where the array's slots go, in one row or two. Of a longer array it shows the start and the wanted slots, with
/// gaps in between.
class ArrayLayout {
 public:
  struct Cell {
    std::uint32_t index = no_index;  // `no_index` for a gap
    Rect rect;                       // its index goes beneath
  };

  static constexpr float index_height = 1.05F;

  /// Takes its room off the bottom of `area`. The first `in_use` slots are made wide enough for their labels.
  ArrayLayout(Rect& area, std::uint32_t capacity, std::uint32_t in_use, float wanted_width,
              std::vector<std::uint32_t> wanted);

  const std::vector<Cell>& cells() const { return cells_; }
  std::optional<Rect> find(std::uint32_t index) const;

 private:
  std::vector<Cell> cells_;
};

}  // namespace heapbeat::scene
