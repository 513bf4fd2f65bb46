#pragma once

#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "scene/drawing/shapes.hpp"

namespace heapbeat::scene {

/// A colour for text and lines, and the pale one that goes behind them.
struct Tint {
  Color strong;
  Color soft;

  /// Whichever of the two can be read on this background.
  Color against(Color background) const {
    const auto gap = [&](Color color) { return std::abs(color.green - background.green); };
    return gap(strong) >= gap(soft) ? strong : soft;
  }
};

/// One entry of assets/themes.yaml, which says what each colour is for.
struct Theme {
  std::string name;
  Color paper;
  Color ink;
  Color rule;
  Color edge;
  Color banner;
  Color on_banner;
  Tint quiet;
  Tint accent;
  Tint leader;
  Tint running;
  Tint link;
  Tint danger;
  std::vector<Tint> tasks;

  /// For a number of words::Naming::colour.
  Tint task(int colour) const { return std::cmp_less(colour, tasks.size()) ? tasks[colour] : Tint{ink, paper}; }
};

/// All themes; the first is the default.
const std::vector<Theme>& themes();

/// Null if there is none of that name.
const Theme* find_theme(std::string_view name);

}  // namespace heapbeat::scene
