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

ArrayLayout::ArrayLayout(Rect& area, std::uint32_t capacity, std::uint32_t in_use, EntrySize entry,
                         std::vector<std::uint32_t> wanted) {
  constexpr float spare_width = 1.5F;
  constexpr float rest_width = 4.4F;  // of the one cell that stands for all the free slots
  constexpr float seam = 0.07F;
  const float narrowest = std::max(entry.key_width, 0.6F * static_cast<float>(std::to_string(capacity).size()) + 0.5F);
  const std::uint32_t used = std::min(in_use, capacity);
  const float wanted_width = std::max(entry.label_width + 2 * seam, narrowest);
  const auto room_for_used = [&](float rest) { return (area.w - rest) / static_cast<float>(std::max(used, 1U)); };
  const float all_spare = spare_width * static_cast<float>(capacity - used);
  const bool shows_all = room_for_used(all_spare) >= (all_spare < rest_width ? narrowest : wanted_width);
  const bool shows_used = shows_all || room_for_used(rest_width) >= narrowest;

  std::vector<std::uint32_t> indices;
  std::uint32_t per_row = std::clamp(static_cast<std::uint32_t>(area.w / narrowest), 1U, 18U);
  const std::uint32_t rows = shows_used || area.h < 21 ? 1 : 2;
  float used_width = area.w / static_cast<float>(per_row);
  float other_width = used_width;
  if (shows_used) {
    indices = with_gaps(shows_all ? capacity : used, {}, capacity);
    per_row = static_cast<std::uint32_t>(indices.size());
    used_width = std::min(std::max(wanted_width, area.w / static_cast<float>(capacity)),
                          room_for_used(shows_all ? all_spare : rest_width));
    other_width = (area.w - static_cast<float>(used) * used_width) / static_cast<float>(std::max(per_row - used, 1U));
  } else {
    indices = choose_slots(per_row * rows, std::move(wanted), capacity);
  }

  const float height = std::clamp(area.h * 0.11F / static_cast<float>(rows), entry.height, 3.2F);
  Rect block = area.cut_bottom(static_cast<float>(rows) * (height + index_height));
  Rect row;
  for (const std::uint32_t index : indices) {
    if (cells_.size() % per_row == 0) row = block.cut_top(height + index_height);
    Rect rect = row.cut_left(index < used ? used_width : other_width).inset(seam, 0);
    cells_.push_back({index, rect.cut_top(height)});
  }
}

std::optional<Rect> ArrayLayout::find(std::uint32_t index) const {
  const auto found = std::ranges::find(cells_, index, &Cell::index);
  return found == cells_.end() || index == no_index ? std::nullopt : std::optional{found->rect};
}

}  // namespace heapbeat::scene
