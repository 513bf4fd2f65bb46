#include <algorithm>
#include <vector>

#include "scene/drawing/wrapping.hpp"
#include "scene/layout.hpp"
#include "scene/panels.hpp"

namespace heapbeat::scene {
namespace {

constexpr float caption_size = 1.3F;
constexpr float caption_margin = 0.9F;
constexpr Style heading_style{.size = 1.1F, .face = Face::bold};
constexpr Style choice_style{.size = 1.05F, .face = Face::bold};

/// Below this width, as on a phone, a heading runs into its text and buttons go under it.
constexpr float narrow_width = 30;

/// The height for this many lines at the size of ordinary text.
float height_of_lines(std::size_t lines) { return 0.45F + line_spacing * static_cast<float>(lines); }

float heading_width(Canvas& canvas, const Caption& caption) {
  return caption.heading.empty() ? 0 : canvas.width(caption.heading, heading_style) + caption_margin;
}

std::string lead_of(const Caption& caption) { return caption.heading.empty() ? "" : caption.heading + "  "; }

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

/// Draws the heading at the left of `inside`, and the text beside it with its names in bold and in their colours.
void draw_words(Canvas& canvas, Rect inside, const Caption& caption, Tint tint, float size, bool is_narrow) {
  const Color ink = tint.soft == canvas.theme.banner ? tint.strong : canvas.theme.ink;
  const std::string lead = is_narrow ? lead_of(caption) : "";
  std::vector<Stress> stresses;
  if (!lead.empty()) {
    stresses.push_back({0, caption.heading.size(), tint.strong});
  } else {
    canvas.label(inside.cut_left(heading_width(canvas, caption)), caption.heading,
                 {tint.strong, heading_style.size, Face::bold});
  }
  for (const Caption::Name& name : caption.names) {
    const Color colour = name.colour == words::task_colours ? ink : canvas.theme.task(name.colour).against(tint.soft);
    stresses.push_back({lead.size() + name.begin, lead.size() + name.end, colour});
  }
  canvas.paragraph(inside, lead + caption.text,
                   {ink, size, Face::regular, caption.heading.empty() ? Align::centre : Align::left}, stresses);
}

/// How many lines the caption needs at the size of ordinary text, up to a limit. Bold names make a line a little
/// longer.
std::size_t lines_in(Canvas& canvas, const Caption& caption, float width) {
  const float room = (width - 2 * caption_margin - heading_width(canvas, caption)) * 0.96F;
  return wrap(canvas.fonts, caption.text, Face::regular, room, 8).size();
}

void draw_choices(Canvas& canvas, Rect area, const Moment& moment, std::size_t columns) {
  const Theme& theme = canvas.theme;
  const std::size_t rows = (moment.choices.size() + columns - 1) / columns;
  const Vec size{area.w / static_cast<float>(columns), area.h / static_cast<float>(rows)};
  Rect row;
  for (std::uint32_t place = 0; place < moment.choices.size(); ++place) {
    const bool is_given = moment.choices[place].is_given;
    if (place % columns == 0) row = area.cut_top(size.y);
    Rect chip = row.cut_left(size.x).inset(0.18F, rows == 1 ? 0.25F : 0.08F);
    canvas.box(chip, 0.4F, is_given ? theme.link.strong : theme.paper, {theme.link.strong, 0.1F});
    canvas.target({Target::Kind::choice, chip, place, "choice"});
    const Rect key = Rect::around(chip.cut_left(2.1F).centre(), 1.4F, std::min(1.4F, chip.h - 0.2F));
    canvas.box(key, 0.25F, is_given ? theme.paper : theme.link.strong);
    canvas.label(key, letter_of(place), {is_given ? theme.link.strong : theme.paper, 1, Face::bold, Align::centre});
    chip.cut_right(0.3F);
    canvas.paragraph(chip, moment.choices[place].text,
                     {is_given ? theme.paper : theme.ink, rows == 1 ? 1.15F : 1.05F, Face::bold});
  }
}

/// Up to four choices go in one row, if there is room for that.
std::size_t choice_columns(const Moment& moment, float width) {
  const std::size_t count = moment.choices.size();
  return count <= (width < 50 ? 2U : 4U) ? count : (count + 1) / 2;
}

float choices_width(Canvas& canvas, float panel_width, const Moment& moment) {
  float widest = 0;
  for (const Choice& choice : moment.choices) widest = std::max(widest, canvas.width(choice.text, choice_style));
  return std::min(panel_width * 0.55F,
                  (widest * 1.1F + 3) * static_cast<float>(choice_columns(moment, panel_width / 2)));
}

float offers_width(Canvas& canvas, const Moment& moment) {
  float widest = 0;
  for (const std::string& offer : moment.offers)
    widest = std::max(widest, canvas.fonts.width(offer, Face::bold) + 1.8F);
  return std::min(widest, 19.F);
}

void draw_offers(Canvas& canvas, Rect area, const Moment& moment) {
  const Tint accent = canvas.theme.accent;
  const float pitch = std::min(2.1F, area.h / static_cast<float>(moment.offers.size()));
  area = Rect::around(area.centre(), area.w, pitch * static_cast<float>(moment.offers.size()));
  for (std::uint32_t place = 0; place < moment.offers.size(); ++place) {
    const bool is_usual = place + 1 == moment.offers.size();
    const Rect button = area.cut_top(pitch).inset(0.2F, 0.1F);
    canvas.box(button, 0.35F, is_usual ? accent.strong : canvas.theme.paper, {accent.strong});
    canvas.label(button.inset(0.3F, 0), moment.offers[place],
                 {is_usual ? canvas.theme.paper : accent.strong, 1, Face::bold, Align::centre});
    canvas.target({Target::Kind::offer, button, place});
  }
}

/// Three lines have room from the start, so that ordinary captions never move the picture.
void draw_caption(Canvas& canvas, Rect& page, const Moment& moment) {
  const Caption& caption = moment.caption;
  const bool is_pinned = moment.pinned && moment.pinned->caption.text == caption.text && !moment.choices.empty();
  const float beside = moment.choices.empty() ? offers_width(canvas, moment) : choices_width(canvas, page.w, moment);
  const std::size_t lines = is_pinned ? 3 : std::max<std::size_t>(3, lines_in(canvas, caption, page.w - beside));
  const Rect rect = page.cut_bottom(std::min(height_of_lines(lines), std::max(page.h * 0.34F, height_of_lines(3))));
  const Tint tint = tint_of(caption.tone, canvas.theme);
  canvas.box(rect, 0.5F, tint.soft, caption.tone == Caption::Tone::plain ? Pen{} : Pen{tint.strong, 0.12F});
  Rect inside = rect.inset(caption_margin, 0.2F);
  if (is_pinned) return draw_choices(canvas, rect.inset(0.3F, 0.2F), moment, choice_columns(moment, rect.w));
  const Rect buttons = inside.cut_right(beside).moved({0.5F, 0});
  if (!moment.choices.empty()) {
    draw_choices(canvas, buttons, moment, choice_columns(moment, rect.w / 2));
  } else if (!moment.offers.empty()) {
    draw_offers(canvas, buttons, moment);
  }
  draw_words(canvas, inside, caption, tint, caption_size, false);
}

/// There is no room to pin a question while it is being asked, nor a goal.
void draw_narrow_captions(Canvas& canvas, Rect& page, const Moment& moment) {
  const auto height_of = [&](const Caption& caption, std::size_t least_lines) {
    const std::string text = lead_of(caption) + caption.text;
    return height_of_lines(
        std::max(least_lines, wrap(canvas.fonts, text, Face::regular, (page.w - 1) * 0.95F, 12).size()));
  };
  const auto draw_box = [&](const Rect& rect, const Caption& caption) {
    const Tint tint = tint_of(caption.tone, canvas.theme);
    canvas.box(rect, 0.5F, tint.soft, caption.tone == Caption::Tone::plain ? Pen{} : Pen{tint.strong, 0.12F});
    return tint;
  };
  const std::size_t columns = moment.choices.size() > 4 ? 2 : 1;
  const std::size_t rows =
      moment.choices.empty() ? moment.offers.size() : (moment.choices.size() + columns - 1) / columns;
  const float words_height = height_of(moment.caption, rows > 0 || page.h < 30 ? 2 : 5);
  const float buttons_height = (moment.choices.empty() ? 2.1F : 2.6F) * static_cast<float>(rows);
  const float squeeze = std::min(1.F, 0.55F * page.h / (words_height + buttons_height));
  Rect rect = page.cut_bottom((words_height + buttons_height) * squeeze);
  const Tint tint = draw_box(rect, moment.caption);
  const Rect buttons = rect.cut_bottom(buttons_height * squeeze).inset(0.3F, 0).moved({0, -0.2F});
  if (rows > 0)
    moment.choices.empty() ? draw_offers(canvas, buttons, moment) : draw_choices(canvas, buttons, moment, columns);
  draw_words(canvas, rect.inset(0.5F, 0.2F), moment.caption, tint, 1.15F, true);

  if (!moment.pinned || rows > 0 || page.h < 24 || moment.pinned->caption.tone != Caption::Tone::question) return;
  const Caption& question = moment.pinned->caption;
  page.cut_bottom(panel_gap * 0.75F);
  rect = page.cut_bottom(std::min(height_of(question, 1), height_of_lines(4)));
  draw_words(canvas, rect.inset(0.5F, 0.2F), question, draw_box(rect, question), 1, true);
}

void draw_pinned(Canvas& canvas, Rect& page, const Pinned& pinned) {
  const float note_width =
      pinned.note.empty() ? 0 : std::min({canvas.fonts.width(pinned.note, Face::bold) + 0.7F, 13.F, page.w / 4});
  const Rect rect = page.cut_bottom(height_of_lines(2) - 0.25F);
  if (pinned.caption.text.empty()) return;
  const Tint tint =
      pinned.caption.tone == Caption::Tone::plain ? canvas.theme.quiet : tint_of(pinned.caption.tone, canvas.theme);
  canvas.box(rect, 0.5F, pinned.caption.tone == Caption::Tone::question ? tint.soft : Color{}, {tint.strong});
  Rect inside = rect.inset(caption_margin, 0.08F);
  canvas.paragraph(inside.cut_right(note_width).inset(0.25F, 0).moved({0.25F, 0}), pinned.note,
                   {tint.strong, 1, Face::bold, Align::right});
  draw_words(canvas, inside, pinned.caption, tint, 1.2F, false);
}

}  // namespace

Caption::Caption(std::string_view marked_text, Tone its_tone, std::string its_heading)
    : tone{its_tone}, heading{std::move(its_heading)} {
  for (std::size_t at = 0; at < marked_text.size(); ++at) {
    if (marked_text[at] == words::name_begins) {
      names.push_back({text.size(), text.size(), marked_text[++at] - '0'});
    } else if (marked_text[at] == words::name_ends) {
      names.back().end = text.size();
    } else {
      text += marked_text[at];
    }
  }
}

void draw_captions(Canvas& canvas, Rect& page, const Moment& moment) {
  const bool is_narrow = page.w < narrow_width && page.h > 0.7F * page.w;
  is_narrow ? draw_narrow_captions(canvas, page, moment) : draw_caption(canvas, page, moment);
  if (moment.pinned && !is_narrow) {
    page.cut_bottom(panel_gap * 0.75F);
    draw_pinned(canvas, page, *moment.pinned);
  }
  page.cut_bottom(panel_gap);
}

}  // namespace heapbeat::scene
