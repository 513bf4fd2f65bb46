#include "scene/drawing/icons.hpp"

#include <cmath>
#include <vector>

namespace heapbeat::scene {
namespace {

/// Draws an icon's parts in coordinates from -1 to 1, scaled to the icon's place on the canvas.
struct Stencil {
  Canvas& canvas;
  Vec centre;
  float half;
  Color color;

  std::vector<Vec> placed(std::vector<Vec> points) const {
    for (Vec& point : points) point = centre + point * half;
    return points;
  }
  Pen pen() const { return {color, half * 0.3F}; }
  void fill(std::vector<Vec> points) const { canvas.polygon(placed(std::move(points)), color); }
  void stroke(std::vector<Vec> points) const { canvas.line(placed(std::move(points)), pen()); }
  void block(Vec at, float w, float h, float radius) const {
    canvas.box(Rect::around(centre + at * half, w * half, h * half), radius * half, color);
  }
  void arc(Vec around, float radius, float from, float to) const {
    constexpr int pieces = 14;
    std::vector<Vec> points;
    for (int piece = 0; piece <= pieces; ++piece) {
      const float angle = mix(from, to, static_cast<float>(piece) / pieces);
      points.push_back(around + Vec{std::cos(angle), std::sin(angle)} * radius);
    }
    stroke(std::move(points));
  }
};

}  // namespace

void draw_icon(Canvas& canvas, Icon icon, Vec centre, float size, Color color) {
  const Stencil on{canvas, centre, size / 2, color};
  switch (icon) {
    case Icon::crown:
      on.fill({{-1, -0.7F}, {0.9F, 0.8F}, {-0.9F, 0.8F}});
      on.fill({{1, -0.7F}, {0.9F, 0.8F}, {-0.9F, 0.8F}});
      return on.fill({{0, -0.9F}, {0.75F, 0.8F}, {-0.75F, 0.8F}});
    case Icon::fallen_crown:
      return on.stroke({{0, -0.7F},
                        {0.8F, -0.7F},
                        {0.9F, 0.6F},
                        {0.4F, 0.1F},
                        {0, 0.8F},
                        {-0.4F, 0.1F},
                        {-0.9F, 0.6F},
                        {-0.8F, -0.7F},
                        {0, -0.7F}});
    case Icon::pause: on.block({-0.45F, 0}, 0.5F, 1.7F, 0); return on.block({0.45F, 0}, 0.5F, 1.7F, 0);
    case Icon::bolt:
      on.fill({{0.3F, -1}, {0.1F, 0.2F}, {-0.75F, 0.2F}});
      return on.fill({{-0.3F, 1}, {-0.1F, -0.2F}, {0.75F, -0.2F}});
    case Icon::plus: on.block({}, 1.7F, 0.45F, 0); return on.block({}, 0.45F, 1.7F, 0);
    case Icon::ring: return on.arc({}, 0.7F, 0, 6.4F);
    case Icon::play: return on.fill({{-0.7F, -0.9F}, {0.9F, 0}, {-0.7F, 0.9F}});
    case Icon::barrier: on.arc({}, 0.8F, 0, 6.4F); return on.stroke({{-0.55F, 0.55F}, {0.55F, -0.55F}});
    case Icon::dot: return on.block({}, 1.5F, 1.5F, 0.75F);
    case Icon::lock: on.arc({0, -0.3F}, 0.48F, 2.6F, 6.8F); return on.block({0, 0.4F}, 1.6F, 1.15F, 0.2F);
    case Icon::loop: on.arc({}, 0.68F, 0.5F, 5.3F); return on.fill({{0.8F, -1}, {0.95F, 0}, {0, -0.2F}});
    case Icon::cross:
      on.stroke({{-0.65F, -0.65F}, {0.65F, 0.65F}});
      return on.stroke({{-0.65F, 0.65F}, {0.65F, -0.65F}});
    case Icon::diamond: return on.fill({{0, -1}, {0.85F, 0}, {0, 1}, {-0.85F, 0}});
  }
}

}  // namespace heapbeat::scene
