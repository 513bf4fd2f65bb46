#include "scene/drawing/theme.hpp"

#include <cmath>
#include <set>

#include <doctest/doctest.h>

#include "scene/threads/card.hpp"
#include "support/enum_names.hpp"

namespace heapbeat::scene {
namespace {

/// WCAG's ratio. It depends on brightness alone, so it holds in greyscale too.
double contrast(Color first, Color second) {
  const auto luminance = [](Color color) {
    const auto linear = [](double byte) {
      return byte <= 10 ? byte / 255 / 12.92 : std::pow((byte / 255 + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue) + 0.05;
  };
  return std::max(luminance(first), luminance(second)) / std::min(luminance(first), luminance(second));
}

TEST_CASE("text stands out from what is behind it, in every theme") {
  REQUIRE(themes().size() == 3);
  for (const Theme& theme : themes()) {
    const double least = theme.name == "contrast" ? 7 : 4.5;
    CHECK(contrast(theme.on_banner, theme.banner) >= least);
    CHECK(contrast(theme.edge, theme.paper) >= 3);
    std::vector<Tint> tints = theme.tasks;
    CHECK(tints.size() == words::task_colours);
    tints.insert(tints.end(), {theme.quiet, theme.accent, theme.leader, theme.running, theme.link, theme.danger});
    for (const Tint& tint : tints) {
      CHECK(contrast(tint.strong, theme.paper) >= least);
      CHECK(contrast(tint.strong, tint.soft) >= least);
      CHECK(contrast(theme.ink, tint.soft) >= least);
    }
  }
}

TEST_CASE("each role has an icon of its own, so that none depends on colour") {
  std::set<Icon> icons;
  for (std::size_t role = 0; role < enum_names<words::Role>.size(); ++role)
    icons.insert(look_of(static_cast<words::Role>(role), themes().front()).icon);
  CHECK(icons.size() == enum_names<words::Role>.size());
}

TEST_CASE("Chinese and accented letters have glyphs") {
  Fonts installed;
  for (const char32_t code : U"堆定时é ßŁЖλ") CHECK((code == 0 || installed.glyph(Face::bold, code).index != 0));
}

}  // namespace
}  // namespace heapbeat::scene
