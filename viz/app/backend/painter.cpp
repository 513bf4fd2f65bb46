#include "app/backend/painter.hpp"

#include <algorithm>
#include <cmath>

#include "app/backend/imgui_version.hpp"
#include "support/utf8.hpp"

namespace heapbeat::app {

void Painter::paint(const scene::Scene& scene, ImDrawList& list, float em, float density) {
  list_ = &list;
  em_ = em;
  density_ = density;
  // Using one texture makes the scene one draw call, and avoids texture filtering, which is slow in software OpenGL.
  push_texture(list, atlas_.texture());
  list.Flags &= ~ImDrawListFlags_AntiAliasedLinesUseTex;

  // Clearing a full atlas invalidates its sprites, so load every sprite before drawing anything.
  for (int attempt = 0; attempt == 0 || (atlas_.is_full() && attempt < 3); ++attempt) {
    atlas_.begin_frame();
    for (const scene::Shape& shape : scene.shapes) {
      if (const auto* text = std::get_if<scene::Text>(&shape)) for_each_glyph(*text, [](auto&&...) {});
      if (const auto* box = std::get_if<scene::Box>(&shape)) for_each_ring(*box, [](auto&&...) {});
    }
  }
  for (const scene::Shape& shape : scene.shapes) std::visit([this](const auto& it) { draw(it); }, shape);
  pop_texture(list);
}

void Painter::stamp(const scene::Rect& pixels, const scene::Rect& source, scene::Color color) {
  if (pixels.w <= 0 || pixels.h <= 0) return;
  list_->PrimReserve(6, 4);
  list_->PrimRectUV({pixels.x / density_, pixels.y / density_}, {pixels.right() / density_, pixels.bottom() / density_},
                    {source.x, source.y}, {source.right(), source.bottom()}, packed(color));
}

template <class Use>
void Painter::for_each_ring(const scene::Box& box, Use use) {
  const auto in_pixels = [&](float ems) { return std::round(ems * em_ * density_); };
  scene::Rect outer{in_pixels(box.rect.x), in_pixels(box.rect.y)};
  outer.w = std::max(1.F, in_pixels(box.rect.right()) - outer.x);
  outer.h = in_pixels(box.rect.bottom()) - outer.y;
  const auto add = [&](const scene::Rect& rect, float radius, float thickness, scene::Color color) {
    if (!color.is_visible()) return;
    const float most = std::max(0.F, std::floor(std::min(rect.w, rect.h) / 2));
    radius = std::min(radius, most);
    thickness = std::min(thickness, most);
    const float corner = std::max(radius, thickness);
    use(Ring{rect, corner, thickness, color, atlas_.corner(radius, thickness).texture});
  };
  add(outer, in_pixels(box.radius), 0, box.fill);
  // The outline is centred on the box's edge, so half of it lies outside.
  const float thickness = std::max(1.F, in_pixels(box.outline.width));
  const float overhang = std::floor(thickness / 2);
  add(outer.inset(-overhang, -overhang), in_pixels(box.radius) + overhang, thickness, box.outline.color);
}

/// Draws four corner sprites and straight bars: far fewer triangles than Dear ImGui's rounded rectangle.
void Painter::draw(const scene::Box& box) {
  for_each_ring(box, [&](const Ring& ring) {
    const auto& [rect, corner, thickness, color, source] = ring;
    const float right = rect.right() - corner;
    const float bottom = rect.bottom() - corner;
    stamp({rect.x, rect.y, corner, corner}, source, color);
    stamp({right, rect.y, corner, corner}, {source.right(), source.y, -source.w, source.h}, color);
    stamp({rect.x, bottom, corner, corner}, {source.x, source.bottom(), source.w, -source.h}, color);
    stamp({right, bottom, corner, corner}, {source.right(), source.bottom(), -source.w, -source.h}, color);

    scene::Rect across = rect.inset(corner, 0);
    scene::Rect down = rect.inset(0, corner);
    const float bar = thickness > 0 ? thickness : corner;
    for (const scene::Rect& side : {across.cut_top(bar), across.cut_bottom(bar)}) stamp(side, {}, color);
    if (thickness == 0) return stamp(down, {}, color);
    for (const scene::Rect& side : {down.cut_left(bar), down.cut_right(bar)}) stamp(side, {}, color);
  });
}

template <class Finish>
void Painter::draw_path(const std::vector<scene::Vec>& points, Finish finish) {
  const int first_vertex = list_->VtxBuffer.Size;
  for (const scene::Vec point : points) list_->PathLineTo({point.x * em_, point.y * em_});
  finish();
  for (int vertex = first_vertex; vertex < list_->VtxBuffer.Size; ++vertex) list_->VtxBuffer[vertex].uv = {};
}

void Painter::draw(const scene::Line& line) {
  draw_path(line.points, [&] { list_->PathStroke(packed(line.pen.color), 0, std::max(1.F, line.pen.width * em_)); });
}

void Painter::draw(const scene::Polygon& polygon) {
  draw_path(polygon.points, [&] { list_->PathFillConvex(packed(polygon.fill)); });
}

template <class Use>
void Painter::for_each_glyph(const scene::Text& text, Use use) {
  const float pixels_per_em = em_ * density_;
  const float baseline = std::round(text.baseline() * pixels_per_em);
  float pen = text.rect.x * pixels_per_em;
  for (std::string_view rest = text.text; !rest.empty();) {
    const scene::Fonts::Glyph& glyph = fonts_.glyph(text.face, take_character(rest).code);
    const float whole = std::floor(pen);
    const auto phase = static_cast<int>((pen - whole) * Atlas::phases) % Atlas::phases;
    const Atlas::Sprite& sprite = atlas_.sprite(glyph, text.size * pixels_per_em, phase);
    if (sprite.pixels.w > 0) use(sprite.pixels.moved({whole, baseline}), sprite.texture);
    pen += glyph.advance * text.size * pixels_per_em;
  }
}

void Painter::draw(const scene::Text& text) {
  for_each_glyph(text, [&](const scene::Rect& place, const scene::Rect& source) { stamp(place, source, text.color); });
}

}  // namespace heapbeat::app
