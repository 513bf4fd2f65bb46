#include "scene/heap/tree_layout.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace heapbeat::scene {
namespace {

constexpr float node_gap = 0.22F;
constexpr float label_height = 1.2F;
constexpr float wedge_height = 1.6F;
constexpr float path_height = 1.4F;
constexpr float mono_advance = 0.6F;

constexpr float row_gap = 0.9F;

int rows_in(float width, float height, float least_pitch, float node_height) {
  const int across = 1 + std::ilogb(std::max(1.F, (width + 0.01F) / least_pitch));
  return std::max(1, std::min(across, static_cast<int>((height + row_gap + 0.01F) / (node_height + row_gap))));
}

std::uint32_t first_of_level(int level) { return (std::uint32_t{1} << level) - 1; }

/// The horizontal position of a node's centre, from 0 at the tree's left edge to 1 at its right.
double place_across(std::uint32_t index) {
  const int level = level_of(index);
  return std::ldexp(index - first_of_level(level) + 0.5, -level);
}

}  // namespace

std::uint32_t count_below(std::uint32_t index, std::uint32_t size) {
  std::uint32_t count = 0;
  for (std::uint32_t first = 2 * index + 1, across = 2; first < size; first = 2 * first + 1, across *= 2) {
    count += std::min(across, size - first);
  }
  return count;
}

Camera camera_on(std::uint32_t index) { return {level_of(index), place_across(index)}; }

int TreeLayout::whole_levels(const Rect& area, EntrySize entry) {
  return rows_in(area.w, area.h - label_height, entry.key_width + node_gap, entry.height);
}

Vec TreeLayout::size_for(int levels, EntrySize entry) {
  // The row above the last has its indices beside it, which takes about as much room as its children do.
  const float pitch = std::max(std::min(entry.label_width, 4.6F), entry.key_width) + node_gap;
  const float above = (entry.label_width + 3.1F) / 2;
  return {std::ldexp(std::max(pitch, std::min(above, 4.F)), levels - 1),
          label_height + static_cast<float>(levels) * (entry.height + row_gap) - row_gap};
}

TreeLayout::TreeLayout(const Rect& area, float levels, EntrySize entry, Camera camera)
    : area_{area},
      levels_{static_cast<int>(std::ceil(levels))},
      digits_{static_cast<float>(std::to_string(first_of_level(levels_) - 1).size())} {
  const float least_pitch = std::max(entry.key_width, label_width(digits_)) + node_gap;
  const auto count_rows = [&](float height) {
    return std::min(levels_, rows_in(area.w, height, least_pitch, entry.height));
  };
  float height = area_.h - label_height;
  if (count_rows(height) < levels_) {
    path_strip_ = area_.cut_top(path_height);
    height -= path_height + wedge_height;
  }
  rows_ = count_rows(height);

  constexpr float node_share = 0.66F;
  const float gaps = std::min(levels, static_cast<float>(rows_)) - 1;
  const float tallest = std::clamp(area.w / 14, 2.7F, 4.6F);
  const float widest = std::ldexp(area.w, -static_cast<int>(gaps)) * mix(1, 0.5F, gaps - std::floor(gaps));
  node_height_ = std::min({tallest, height * node_share / (gaps + node_share), widest * 0.85F});
  node_height_ = std::clamp(std::max(node_height_, entry.height), 0.F, std::max(0.F, height));
  row_pitch_ = gaps > 0 ? std::min((height - node_height_) / gaps, node_height_ * 2.1F) : 0;
  node_width_ = std::max(node_height_ * 1.35F, entry.label_width);
  least_width_ = entry.key_width;
  if (widest > 5) index_size_ = std::clamp(node_height_ * 0.3F, index_size_, 1.15F);
  aim(camera);
}

void TreeLayout::aim(Camera camera) {
  camera_.depth = std::clamp(camera.depth, 0, levels_ - rows_);
  const double half = std::ldexp(0.5, -camera_.depth);
  camera_.centre = std::clamp(camera.centre, half, 1 - half);
}

void TreeLayout::follow(std::uint32_t index) {
  const int level = level_of(index);
  const bool shows_children = level + 1 >= levels_ || (shows(2 * index + 1) && shows(2 * index + 2));
  if (shows(index) && shows_children && (index == 0 || shows(parent_of(index)))) return;
  // Moving several levels at a time keeps the picture still for most steps of a sift.
  const int stride = std::max(1, rows_ - 2);
  const int depth = std::min(rows_ == 1 ? level : std::max(0, level - 1) / stride * stride, levels_ - rows_);
  aim(camera_on(((index + 1) >> (level - depth)) - 1));
}

bool TreeLayout::shows(std::uint32_t index) const {
  const int row = level_of(index) - camera_.depth;
  if (index == no_index || row < 0 || row >= rows_) return false;
  const Rect place = node(index);
  return std::min(place.x, index_label(index).x) >= area_.x - 0.55F && place.right() <= area_.right();
}

std::vector<std::uint32_t> TreeLayout::shown(std::uint32_t size) const {
  std::vector<std::uint32_t> indices;
  const double left = camera_.centre - std::ldexp(0.5, -camera_.depth);
  for (int row = 0; row < rows_; ++row) {
    const int level = camera_.depth + row;
    const std::uint32_t first = first_of_level(level) + static_cast<std::uint32_t>(std::ldexp(left, level));
    const std::uint32_t end = std::min({first + (1U << row) + 1, first_of_level(level + 1), size});
    for (std::uint32_t index = first; index < end; ++index) {
      if (shows(index)) indices.push_back(index);
    }
  }
  return indices;
}

float TreeLayout::pitch_at(int level) const { return std::ldexp(area_.w, camera_.depth - level); }

float TreeLayout::label_width(float digits) const { return (digits + 2) * mono_advance * index_size_ + 0.02F; }

/// The width left for a node with its index label beside it. The leftmost label may reach into the panel's margin.
float TreeLayout::width_beside_label(int level) const { return pitch_at(level) - 2 * (label_width(digits_) - 0.35F); }

bool TreeLayout::has_label_beneath(std::uint32_t index) const {
  return width_beside_label(level_of(index)) < (is_in_last_row(index) ? node_width_ : least_width_);
}

Rect TreeLayout::node(std::uint32_t index) const {
  const int level = level_of(index);
  const auto across = static_cast<float>(std::ldexp(place_across(index) - camera_.centre, camera_.depth));
  const float room = has_label_beneath(index) ? pitch_at(level) - node_gap : width_beside_label(level);
  const float down = node_height_ / 2 + row_pitch_ * static_cast<float>(level - camera_.depth);
  return Rect::around({area_.centre().x + across * area_.w, area_.y + down}, std::clamp(room, 0.F, node_width_),
                      node_height_);
}

Rect TreeLayout::index_label(std::uint32_t index) const {
  const Rect place = node(index);
  const float width = label_width(static_cast<float>(std::to_string(index).size()));
  const Vec centre = has_label_beneath(index) ? Vec{place.centre().x, place.bottom() + 0.1F + index_size_ / 2}
                                              : Vec{place.x - 0.12F - width / 2, place.centre().y};
  return Rect::around(centre, width, index_size_);
}

Rect TreeLayout::wedge(std::uint32_t index) const {
  const Rect place = node(index);
  const float top = place.bottom() + (has_label_beneath(index) ? label_height : 0.15F);
  return Rect::around({place.centre().x, top + wedge_height / 2}, std::min(pitch_at(level_of(index)) - 0.2F, 5.F),
                      wedge_height);
}

}  // namespace heapbeat::scene
