#include <algorithm>

#include "scene/drawing/wrapping.hpp"
#include "scene/panels.hpp"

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

constexpr Style choice_style{.size = 1.05F, .face = Face::bold};
constexpr float choice_margins = 2.6F;

/// Up to three choices go in one row; more are split over two rows.
std::size_t choice_columns(const Moment& moment) {
  const std::size_t count = moment.choices.size();
  return count <= 3 ? count : (count + 1) / 2;
}

float choices_width(Canvas& canvas, float panel_width, const Moment& moment) {
  float widest = 0;
  for (const Choice& choice : moment.choices) widest = std::max(widest, canvas.width(choice.text, choice_style));
  return std::min(panel_width / 2, (widest + choice_margins) * static_cast<float>(choice_columns(moment)));
}

void draw_choices(Canvas& canvas, Rect area, const Moment& moment) {
  const Tint tint = canvas.theme.link;
  const std::size_t columns = choice_columns(moment);
  const bool has_two_rows = columns < moment.choices.size();
  area = Rect::around(area.centre(), area.w, std::min(area.h, has_two_rows ? 3.3F : 2.3F));
  const Vec size{area.w / static_cast<float>(columns), has_two_rows ? area.h / 2 : area.h};
  Rect row;
  for (std::uint32_t place = 0; place < moment.choices.size(); ++place) {
    if (place % columns == 0) row = area.cut_top(size.y);
    Rect chip = row.cut_left(size.x).inset(0.18F, 0.1F);
    canvas.box(chip, 0.4F, canvas.theme.paper, {tint.strong, 0.1F});
    canvas.target({Target::Kind::choice, chip, place, "choice"});
    const Rect key = Rect::around(chip.cut_left(1.7F).centre(), 1.1F, 1.1F);
    canvas.box(key, 0.25F, tint.strong);
    canvas.label(key, std::to_string(place + 1), {canvas.theme.paper, 0.8F, Face::bold, Align::centre});
    chip.cut_right(0.3F);
    canvas.label(chip, moment.choices[place].text, {canvas.theme.ink, choice_style.size, choice_style.face});
  }
}

}  // namespace

float caption_panel_height(Canvas& canvas, float width, const Moment& moment) {
  const Caption& caption = moment.caption;
  // Text shrinks this far before the panel grows, so that ordinary captions never move the picture.
  constexpr float shrunk_size = 1.08F;
  constexpr std::size_t most_lines = 8;
  // Side by side, each panel is narrow, and has room for three lines from the start.
  const float least = width < 50 ? 3 * shrunk_size : 2 * caption_size;
  const float room = width - 2 * caption_margin - heading_width(canvas, caption) - choices_width(canvas, width, moment);
  const std::size_t lines = wrap(canvas.fonts, caption.text, Face::regular, room / shrunk_size, most_lines).size();
  return 0.5F + line_spacing * std::max(least, static_cast<float>(lines) * shrunk_size);
}

void draw_caption_panel(Canvas& canvas, const Rect& rect, const Moment& moment) {
  const Caption& caption = moment.caption;
  const bool is_plain = caption.tone == Caption::Tone::plain;
  const Tint tint = tint_of(caption.tone, canvas.theme);
  canvas.box(rect, 0.5F, tint.soft, is_plain ? Pen{} : Pen{tint.strong, 0.12F});
  Rect inside = rect.inset(caption_margin, 0.22F);
  if (!moment.choices.empty())
    draw_choices(canvas, inside.cut_right(choices_width(canvas, rect.w, moment)).moved({0.5F, 0}), moment);
  Style heading = heading_style;
  heading.color = tint.strong;
  canvas.label(inside.cut_left(heading_width(canvas, caption)), caption.heading, heading);
  const Align align = caption.heading.empty() ? Align::centre : Align::left;
  canvas.paragraph(inside, caption.text,
                   {is_plain ? tint.strong : canvas.theme.ink, caption_size, Face::regular, align});
}

}  // namespace heapbeat::scene
