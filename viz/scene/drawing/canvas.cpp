#include "scene/drawing/canvas.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "scene/drawing/wrapping.hpp"

namespace heapbeat::scene {

namespace {

void scale(Shape& shape, float factor) {
  const auto scale_points = [&](std::vector<Vec>& points) {
    for (Vec& point : points) point = point * factor;
  };
  if (auto* box = std::get_if<Box>(&shape)) {
    *box = {
        box->rect.scaled(factor), box->radius * factor, box->fill, {box->outline.color, box->outline.width * factor}};
  } else if (auto* line = std::get_if<Line>(&shape)) {
    scale_points(line->points);
    line->pen.width *= factor;
  } else if (auto* polygon = std::get_if<Polygon>(&shape)) {
    scale_points(polygon->points);
  } else if (auto* text = std::get_if<Text>(&shape)) {
    text->rect = text->rect.scaled(factor);
    text->size *= factor;
  }
}

struct TextPiece {
  std::string_view text;
  Style style;
};

/// Splits one line of `whole` where its stresses begin and end.
std::vector<TextPiece> pieces_of(std::string_view line, std::string_view whole, const Style& style,
                                 std::span<const Stress> stresses) {
  std::vector<TextPiece> pieces;
  std::size_t at = line.data() - whole.data();
  const std::size_t end = at + line.size();
  const auto take = [&](std::size_t until, const Style& its_style) {
    until = std::clamp(until, at, end);
    if (until > at) pieces.push_back({whole.substr(at, until - at), its_style});
    at = until;
  };
  for (const Stress& stress : stresses) {
    take(stress.begin, style);
    take(stress.end, {stress.color, style.size, Face::bold});
  }
  take(end, style);
  return pieces;
}

}  // namespace

Canvas::Zoom::Zoom(Canvas& canvas, float factor)
    : canvas_{canvas}, shapes_before_{canvas.scene_.shapes.size()}, targets_before_{canvas.scene_.targets.size()} {
  canvas_.zoom_ = factor;
}

Canvas::Zoom::~Zoom() {
  const float factor = std::exchange(canvas_.zoom_, 1);
  for (Shape& shape : std::span{canvas_.scene_.shapes}.subspan(shapes_before_)) scale(shape, factor);
  for (Target& target : std::span{canvas_.scene_.targets}.subspan(targets_before_))
    target.rect = target.rect.scaled(factor);
}

std::optional<Rect> Canvas::place_of(Target::Kind kind, std::uint32_t id) const {
  // From the last, because in a comparison the other run's panels come first.
  for (const Target& target : std::views::reverse(scene_.targets)) {
    if (target.kind == kind && target.id == id) return target.rect.scaled(1 / zoom_);
  }
  return std::nullopt;
}

void Canvas::box(const Rect& rect, float radius, Color fill, Pen outline) {
  if (rect.w <= 0 || rect.h <= 0) return;
  scene_.shapes.emplace_back(Box{rect, std::min({radius, rect.w / 2, rect.h / 2}), fill, outline});
}

void Canvas::line(std::vector<Vec> points, Pen pen) { scene_.shapes.emplace_back(Line{std::move(points), pen}); }

void Canvas::polygon(std::vector<Vec> points, Color fill) {
  scene_.shapes.emplace_back(Polygon{std::move(points), fill});
}

void Canvas::dashed_line(Vec from, Vec to, Pen pen) {
  constexpr float dash = 0.3F;
  const int pieces = 2 * static_cast<int>(std::round((to - from).length() / dash / 2)) + 1;
  const auto along = [&](int piece) { return mix(from, to, static_cast<float>(piece) / static_cast<float>(pieces)); };
  for (int piece = 0; piece < pieces; piece += 2) line({along(piece), along(piece + 1)}, pen);
}

void Canvas::dashed_box(const Rect& rect, Pen pen) {
  const std::array<Vec, 4> corners{
      {{rect.x, rect.y}, {rect.right(), rect.y}, {rect.right(), rect.bottom()}, {rect.x, rect.bottom()}}};
  for (std::size_t i = 0; i < corners.size(); ++i) dashed_line(corners[i], corners[(i + 1) % corners.size()], pen);
}

void Canvas::arrow(std::vector<Vec> points, Pen pen) {
  const Vec tip = points.back();
  const Vec way = tip - points[points.size() - 2];
  const Vec along = way * ((0.2F + 2 * pen.width) / std::max(way.length(), 1e-4F));
  const Vec across{-along.y * 0.65F, along.x * 0.65F};
  points.back() = tip - along * 0.8F;
  line(std::move(points), pen);
  polygon({tip, tip - along + across, tip - along - across}, pen.color);
}

Rect Canvas::label(const Rect& area, std::string_view text, Style style) {
  constexpr std::string_view ellipsis = "…";
  const float room = area.w / smallest_text;
  const std::size_t fitting = fitting_start(fonts, text, style.face, room).size();
  if (fitting == 0 || area.h < smallest_text) return {area.x, area.y};

  Text shape{.face = style.face, .color = style.color};
  shape.is_cut = fitting < text.size();
  if (shape.is_cut) text = fitting_start(fonts, text, style.face, room - fonts.width(ellipsis, style.face));
  shape.text = std::string{text}.append(shape.is_cut ? ellipsis : "");
  std::ranges::replace_if(shape.text, [](unsigned char byte) { return byte < ' '; }, ' ');

  const float natural = fonts.width(shape.text, style.face);
  shape.size = std::min({std::max(style.size, smallest_text), area.h, area.w / natural});
  const float spare = area.w - natural * shape.size;
  const float indent = style.align == Align::left ? 0 : style.align == Align::centre ? spare / 2 : spare;
  const Rect rect{area.x + indent, area.centre().y - shape.size / 2, natural * shape.size, shape.size};
  shape.rect = rect;
  scene_.shapes.emplace_back(std::move(shape));
  return rect;
}

void Canvas::paragraph(const Rect& area, std::string_view text, Style style, std::span<const Stress> stresses) {
  constexpr float shrink = 0.95F;
  const float room = stresses.empty() ? area.w : area.w * 0.97F;  // bold letters are wider
  std::vector<std::string_view> lines;
  while (true) {
    const auto most = std::max<std::size_t>(1, static_cast<std::size_t>(area.h / (style.size * line_spacing) + 0.01F));
    const bool is_smallest = style.size <= smallest_text;
    lines = wrap(fonts, text, style.face, room / style.size, is_smallest ? most : most + 1);
    if (lines.size() <= most) break;
    style.size = std::max(style.size > 1 ? 1 : smallest_text, style.size * shrink);
  }
  const float pitch = std::min(area.h, style.size * line_spacing);
  Rect rows = Rect::around(area.centre(), area.w, pitch * static_cast<float>(lines.size()));
  for (const std::string_view line : lines) {
    Rect row = rows.cut_top(pitch);
    const std::vector<TextPiece> pieces = pieces_of(line, text, style, stresses);
    float spare = row.w;
    for (const TextPiece& piece : pieces) spare -= width(piece.text, piece.style);
    if (stresses.empty() || spare < 0.01F) {
      label(row, line, style);
      continue;
    }
    row.cut_left(style.align == Align::left ? 0 : style.align == Align::centre ? spare / 2 : spare - 0.01F);
    for (const TextPiece& piece : pieces)
      label_from(row, piece.text, {piece.style.color, style.size, piece.style.face}, 0);
  }
}

Rect Canvas::label_from(Rect& row, std::string_view text, Style style, float gap) {
  const Rect drawn = label(row, text, style);
  if (style.align == Align::right) {
    row.cut_right(drawn.w + gap);
  } else {
    row.cut_left(drawn.w + gap);
  }
  return drawn;
}

Rect Canvas::panel(const Rect& rect) {
  box(rect, 0.5F, {}, {theme.rule});
  return rect.inset(0.6F, 0.35F);
}

}  // namespace heapbeat::scene
