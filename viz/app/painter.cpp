#include "app/painter.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "app/imgui_version.hpp"
#include "format/utf8.hpp"

namespace heapbeat::app {

void Painter::paint(const scene::Scene& scene, ImDrawList& list, float em, float density) {
  list_ = &list;
  em_ = em;
  density_ = density;
  // The atlas can start afresh only before anything refers to it, so all glyphs go in first.
  for (int attempt = 0; attempt == 0 || (atlas_.is_full() && attempt < 3); ++attempt) {
    atlas_.begin_frame();
    for (const scene::Shape& shape : scene.shapes) {
      if (const auto* text = std::get_if<scene::Text>(&shape)) for_each_glyph(*text, [](auto&&...) {});
    }
  }
  for (const scene::Shape& shape : scene.shapes) std::visit([this](const auto& it) { draw(it); }, shape);
}

float Painter::thickness(const scene::Pen& pen) const { return std::max(1.F, std::round(pen.width * em_)); }

void Painter::draw(const scene::Box& box) {
  const ImVec2 from{std::round(box.rect.x * em_), std::round(box.rect.y * em_)};
  const ImVec2 to{std::max(from.x + 1, std::round(box.rect.right() * em_)), std::round(box.rect.bottom() * em_)};
  list_->AddRectFilled(from, to, packed(box.fill), box.radius * em_);
  list_->AddRect(from, to, packed(box.outline.color), box.radius * em_, 0, thickness(box.outline));
}

void Painter::trace(const std::vector<scene::Vec>& points) {
  for (const scene::Vec point : points) list_->PathLineTo({point.x * em_, point.y * em_});
}

void Painter::draw(const scene::Line& line) {
  trace(line.points);
  list_->PathStroke(packed(line.pen.color), 0, std::max(1.F, line.pen.width * em_));
}

void Painter::draw(const scene::Polygon& polygon) {
  trace(polygon.points);
  list_->PathFillConvex(packed(polygon.fill));
}

template <class Use>
void Painter::for_each_glyph(const scene::Text& text, Use use) {
  const float pixels_per_em = em_ * density_;
  const float baseline = std::round(text.baseline() * pixels_per_em);
  float pen = text.rect.x * pixels_per_em;
  for (std::string_view rest = text.text; !rest.empty();) {
    const scene::Fonts::Glyph& glyph = fonts_.glyph(text.face, format::take_character(rest).code);
    const float whole = std::floor(pen);
    const auto phase = static_cast<int>((pen - whole) * GlyphAtlas::phases) % GlyphAtlas::phases;
    const GlyphAtlas::Sprite& sprite = atlas_.sprite(glyph, text.size * pixels_per_em, phase);
    if (sprite.pixels.w > 0) use(sprite.pixels.moved({whole, baseline}), sprite.texture);
    pen += glyph.advance * text.size * pixels_per_em;
  }
}

void Painter::draw(const scene::Text& text) {
  push_texture(*list_, atlas_.texture());
  for_each_glyph(text, [&](const scene::Rect& place, const scene::Rect& source) {
    list_->PrimReserve(6, 4);
    list_->PrimRectUV({place.x / density_, place.y / density_}, {place.right() / density_, place.bottom() / density_},
                      {source.x, source.y}, {source.right(), source.bottom()}, packed(text.color));
  });
  pop_texture(*list_);
}

}  // namespace heapbeat::app
