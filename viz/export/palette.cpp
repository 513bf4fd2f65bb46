#include "export/palette.hpp"

#include <algorithm>

namespace heapbeat::exports {

Palette::Palette(const scene::Theme& theme) {
  add_blends(theme.paper, theme.ink, 16);
  add_blends(theme.banner, theme.on_banner, 12);
  add_blends(theme.paper, theme.rule, 3);
  add_blends(theme.paper, theme.edge, 6);
  for (const scene::Tint& tint : {theme.quiet, theme.accent, theme.leader, theme.running, theme.link, theme.danger}) {
    add_blends(theme.paper, tint.strong, 10);
    add_blends(tint.soft, tint.strong, 8);
    add_blends(tint.soft, theme.ink, 8);
  }
}

void Palette::add_blends(scene::Color from, scene::Color to, int steps) {
  for (int step = 0; step <= steps; ++step) {
    const auto blend = [&](int first, int second) {
      return static_cast<std::uint8_t>(first + (second - first) * step / steps);
    };
    const scene::Color color{blend(from.red, to.red), blend(from.green, to.green), blend(from.blue, to.blue), 0xFF};
    if (!std::ranges::contains(colors_, color)) colors_.push_back(color);
  }
}

std::uint8_t Palette::nearest(std::uint32_t pixel) {
  const auto [entry, is_new] = known_.try_emplace(pixel);
  if (!is_new) return entry->second;
  const auto distance = [&](scene::Color color) {
    const auto gap = [&](int shift, int channel) { return static_cast<int>(pixel >> shift & 0xFF) - channel; };
    return 2 * gap(16, color.red) * gap(16, color.red) + 4 * gap(8, color.green) * gap(8, color.green) +
           gap(0, color.blue) * gap(0, color.blue);
  };
  return entry->second = static_cast<std::uint8_t>(std::ranges::min_element(colors_, {}, distance) - colors_.begin());
}

}  // namespace heapbeat::exports
