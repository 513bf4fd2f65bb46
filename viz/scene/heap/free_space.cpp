#include "scene/heap/free_space.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace heapbeat::scene {
namespace {

bool crosses(const Rect& rect, Vec from, Vec to) {
  const Vec way = to - from;
  if (!rect.overlaps(Rect::around(mix(from, to, 0.5F), std::abs(way.x), std::abs(way.y)))) return false;
  const Vec offset = rect.centre() - from;
  return std::abs(way.x * offset.y - way.y * offset.x) < (std::abs(way.x) * rect.h + std::abs(way.y) * rect.w) / 2;
}

}  // namespace

float FreeSpace::lowest_blocked() const {
  float lowest = area_.y;
  for (const Rect& rect : blocked_) lowest = std::max(lowest, rect.bottom());
  return lowest;
}

std::optional<Rect> FreeSpace::nearest(Vec size, const Rect& anchor) const {
  constexpr float grid = 0.45F;
  constexpr float margin = 0.22F;
  constexpr float covering_cost = 14;
  constexpr float climbing_cost = 1.6F;
  const Rect centres = area_.inset(size.x / 2, size.y / 2);
  if (centres.w <= 0 || centres.h <= 0) return std::nullopt;

  std::optional<Rect> best;
  float best_cost = std::numeric_limits<float>::max();
  const auto consider = [&](int column, int row) {
    const Vec offset = Vec{static_cast<float>(column), static_cast<float>(row)} * grid;
    float cost = Vec{offset.x, offset.y * climbing_cost}.length();
    if (cost >= best_cost) return false;
    const Rect place = Rect::around(anchor.centre() + offset, size.x, size.y);
    const Rect padded = place.inset(-margin, -margin);
    if (!centres.contains(place.centre())) return true;
    if (std::ranges::any_of(blocked_, [&](const Rect& rect) { return rect.overlaps(padded); })) return true;
    if (std::ranges::any_of(lines_, [&](const auto& line) { return crosses(padded, line.first, line.second); })) {
      cost += covering_cost;
    }
    if (cost < best_cost) {
      best = place;
      best_cost = cost;
    }
    return true;
  };
  // Search outwards from the anchor (0, 1, -1, 2, ...), and stop once the distance alone costs more than the best.
  const auto outwards = [](int turn) { return turn % 2 == 1 ? (turn + 1) / 2 : -turn / 2; };
  const int column_turns = static_cast<int>(2 * area_.w / grid);
  const int row_turns = static_cast<int>(2 * area_.h / grid);
  for (int row = 0; row <= row_turns && consider(0, outwards(row)); ++row) {
    const float y = anchor.centre().y + static_cast<float>(outwards(row)) * grid;
    if (y < centres.y || y > centres.bottom()) continue;
    for (int column = 1; column <= column_turns && consider(outwards(column), outwards(row));) ++column;
  }
  return best;
}

}  // namespace heapbeat::scene
