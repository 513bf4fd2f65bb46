#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scene/drawing/shapes.hpp"

namespace heapbeat::scene {

/// A colour for text and lines, and the pale one that goes behind them.
struct Tint {
  Color strong;
  Color soft;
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
};

/// All themes; the first is the default.
const std::vector<Theme>& themes();

/// Null if there is none of that name.
const Theme* find_theme(std::string_view name);

}  // namespace heapbeat::scene
