#include "scene/heap/array_layout.hpp"

#include <algorithm>
#include <string>

namespace heapbeat::scene {
namespace {

/// The first `start` indices and the wanted ones, with `no_index` wherever some are left out.
std::vector<std::uint32_t> with_gaps(std::uint32_t start, const std::vector<std::uint32_t>& wanted,
                                     std::uint32_t capacity) {
  std::vector<std::uint32_t> indices;
  std::uint32_t next = 0;
  while (next < start) indices.push_back(next++);
  for (const std::uint32_t index : wanted) {
    if (index < next || index >= capacity) continue;
    if (index > next) indices.push_back(index == next + 1 ? next : no_index);
    indices.push_back(index);
    next = index + 1;
  }
  if (next < capacity) indices.push_back(no_index);
  return indices;
}

std::vector<std::uint32_t> choose_slots(std::uint32_t room, std::vector<std::uint32_t> wanted, std::uint32_t capacity) {
  std::ranges::sort(wanted);
  std::uint32_t start = std::min(room, capacity);
  while (start > 0 && with_gaps(start, wanted, capacity).size() > room) --start;
  std::vector<std::uint32_t> indices = with_gaps(start, wanted, capacity);
  indices.resize(std::min<std::size_t>(indices.size(), room));
  return indices;
}

}  // namespace

ArrayLayout::ArrayLayout(Rect& area, std::uint32_t capacity, std::uint32_t in_use, float wanted_width,
                         std::vector<std::uint32_t> wanted) {
  constexpr float spare_width = 1.15F;
  constexpr float seam = 0.07F;
  const float narrowest = std::max(2.65F, 0.45F * static_cast<float>(std::to_string(capacity).size()) + 0.7F);
  const auto across = std::clamp(static_cast<std::uint32_t>(area.w / narrowest), 1U, 18U);
  const auto used = static_cast<float>(std::min(in_use, capacity));
  const float spare = static_cast<float>(capacity) - used;
  const bool shows_all = used * narrowest + spare * spare_width <= area.w;
  const bool is_one_row = shows_all || area.h < 17;

  const std::uint32_t per_row = shows_all ? capacity : across;
  const float even_width = area.w / static_cast<float>(per_row);
  float used_width = even_width;
  if (shows_all && used > 0 && spare > 0) {
    used_width =
        std::max(even_width, std::min(std::max(wanted_width, narrowest), (area.w - spare * spare_width) / used));
  }
  const float other_width = shows_all && spare > 0 ? (area.w - used * used_width) / spare : even_width;

  const float height = std::clamp(area.h * (is_one_row ? 0.11F : 0.085F), 1.9F, 3.2F);
  const std::uint32_t rows = is_one_row ? 1 : 2;
  Rect block = area.cut_bottom(static_cast<float>(rows) * (height + index_height));
  Rect row;
  for (const std::uint32_t index : choose_slots(per_row * rows, std::move(wanted), capacity)) {
    if (cells_.size() % per_row == 0) row = block.cut_top(height + index_height);
    Rect rect = row.cut_left(index < in_use ? used_width : other_width).inset(seam, 0);
    cells_.push_back({index, rect.cut_top(height)});
  }
}

std::optional<Rect> ArrayLayout::find(std::uint32_t index) const {
  const auto found = std::ranges::find(cells_, index, &Cell::index);
  return found == cells_.end() || index == no_index ? std::nullopt : std::optional{found->rect};
}

}  // namespace heapbeat::scene
