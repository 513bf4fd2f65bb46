#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "heapbeat/task_heap.hpp"
#include "scene/drawing/geometry.hpp"
#include "scene/heap/entry_box.hpp"

namespace heapbeat::scene {

/// Lays out the heap's array in one or two rows. If the array is too long, it shows the first slots and the `wanted`
/// ones, with gaps in between.
class ArrayLayout {
 public:
  struct Cell {
    std::uint32_t index = no_index;  // `no_index` for a gap
    Rect rect;                       // excludes the index label, which is drawn beneath
  };

  static constexpr float index_height = 1.15F;

  /// Cuts the space it needs off the bottom of `area`. The first `in_use` slots are widened for labels if they fit.
  ArrayLayout(Rect& area, std::uint32_t capacity, std::uint32_t in_use, EntrySize entry,
              std::vector<std::uint32_t> wanted);

  const std::vector<Cell>& cells() const { return cells_; }
  std::optional<Rect> find(std::uint32_t index) const;

 private:
  std::vector<Cell> cells_;
};

}  // namespace heapbeat::scene
