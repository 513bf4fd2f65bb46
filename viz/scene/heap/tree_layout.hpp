#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "scene/drawing/geometry.hpp"
#include "scene/heap/entry_box.hpp"
#include "scene/view.hpp"

namespace heapbeat::scene {

constexpr std::uint32_t parent_of(std::uint32_t index) { return (index - 1) / 2; }
constexpr int levels_of(std::uint32_t size) { return std::bit_width(size); }
constexpr int level_of(std::uint32_t index) { return levels_of(index + 1) - 1; }

/// The number of descendants of this index in a heap of this size.
std::uint32_t count_below(std::uint32_t index, std::uint32_t size);

/// The camera that has this index in the middle of its top row.
Camera camera_on(std::uint32_t index);

/// Lays out the heap as a tree. A node's position depends only on its index, and only a few rows are shown at once, so
/// the cost does not grow with the number of entries.
class TreeLayout {
 public:
  /// `levels` is how many tree levels to leave room for. It is fractional while a new level is being animated in.
  TreeLayout(const Rect& area, float levels, EntrySize entry, Camera camera);

  /// How many levels fit in the area with none folded.
  static int whole_levels(const Rect& area, EntrySize entry);
  static Vec size_for(int levels, EntrySize entry);

  /// Moves the camera, if it must, so that the index is shown with its parent and children.
  void follow(std::uint32_t index);

  Camera camera() const { return camera_; }
  bool shows(std::uint32_t index) const;
  bool is_in_last_row(std::uint32_t index) const { return level_of(index) == camera_.depth + rows_ - 1; }

  /// The indices of the visible nodes in a heap of this size, in ascending order.
  std::vector<std::uint32_t> shown(std::uint32_t size) const;

  Rect node(std::uint32_t index) const;
  Rect index_label(std::uint32_t index) const;
  float index_size() const { return index_size_; }

  /// Where to draw the wedge that stands for the hidden descendants of a node in the last visible row.
  Rect wedge(std::uint32_t index) const;

  /// The room above the top row for the path from the root.
  Rect path_strip() const { return path_strip_; }
  Rect area() const { return area_; }

 private:
  float pitch_at(int level) const;
  float label_width(float digits) const;
  float width_beside_label(int level) const;
  bool has_label_beneath(std::uint32_t index) const;
  void aim(Camera camera);

  Rect area_;
  Rect path_strip_;
  int levels_;
  int rows_ = 1;
  float digits_;
  float row_pitch_ = 0;
  float node_width_ = 0;
  float least_width_ = 0;
  float node_height_ = 0;
  float index_size_ = 1;
  Camera camera_;
};

}  // namespace heapbeat::scene
