#include <algorithm>

#include "scene/panels.hpp"
#include "scene/wrapping.hpp"

namespace heapbeat::scene {
namespace {

constexpr float caption_size = 1.3F;
constexpr float caption_margin = 1;
constexpr Style heading_style{.size = 1.1F, .face = Face::bold};

float heading_width(Canvas& canvas, const Caption& caption) {
  return caption.heading.empty() ? 0 : canvas.width(caption.heading, heading_style) + caption_margin;
}

Tint tint_of(Caption::Tone tone, const Theme& theme) {
  switch (tone) {
    case Caption::Tone::teacher: return theme.leader;
    case Caption::Tone::question: return theme.link;
    case Caption::Tone::right: return theme.running;
    case Caption::Tone::wrong: return theme.danger;
    case Caption::Tone::plain: break;
  }
  return {theme.on_banner, theme.banner};
}

}  // namespace

float caption_panel_height(Canvas& canvas, float width, const Caption& caption) {
  // Text shrinks this far before the panel grows, so that ordinary captions never move the picture.
  constexpr float shrunk_size = 1.08F;
  constexpr std::size_t most_lines = 8;
  const float room = width - 2 * caption_margin - heading_width(canvas, caption);
  const std::size_t lines = wrap(canvas.fonts, caption.text, Face::regular, room / shrunk_size, most_lines).size();
  return 0.5F + line_spacing * std::max(2 * caption_size, static_cast<float>(lines) * shrunk_size);
}

void draw_caption_panel(Canvas& canvas, const Rect& rect, const Caption& caption) {
  const bool is_plain = caption.tone == Caption::Tone::plain;
  const Tint tint = tint_of(caption.tone, canvas.theme);
  canvas.box(rect, 0.5F, tint.soft, is_plain ? Pen{} : Pen{tint.strong, 0.12F});
  Rect inside = rect.inset(caption_margin, 0.22F);
  Style heading = heading_style;
  heading.color = tint.strong;
  canvas.label(inside.cut_left(heading_width(canvas, caption)), caption.heading, heading);
  const Align align = caption.heading.empty() ? Align::centre : Align::left;
  canvas.paragraph(inside, caption.text,
                   {is_plain ? tint.strong : canvas.theme.ink, caption_size, Face::regular, align});
}

}  // namespace heapbeat::scene
