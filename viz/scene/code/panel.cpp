#include <algorithm>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "scene/code/rows.hpp"
#include "scene/layout.hpp"
#include "scene/panels.hpp"
#include "support/enum_names.hpp"
#include "words/catalogue.hpp"
#include "words/code/code_place.hpp"
#include "words/code/java_stack.hpp"
#include "words/code/outline.hpp"

namespace heapbeat::scene {
namespace {

constexpr float outline_pitch = 1.32F;

/// Draws the call stack on one line, leaving out the outermost calls until it fits.
Rect draw_call_path(Canvas& canvas, const Rect& row, const std::string& lead, std::span<const std::string_view> names,
                    const Style& style) {
  constexpr float most_shrinking = 0.88F;
  const std::string& arrow = words::text("code.calls");
  std::string text = fmt::format("{}{}", lead, fmt::join(names, arrow));
  while (names.size() > 1 && canvas.width(text, style) * most_shrinking > row.w) {
    names = names.subspan(1);
    text = fmt::format("{}{}{}{}", lead, words::text("code.left_out"), arrow, fmt::join(names, arrow));
  }
  return canvas.label(row, text, style);
}

void draw_calls(Canvas& canvas, Rect& inside, Rect title, const std::string& lead, const words::CodePlace& place) {
  const auto own = place.calls | std::views::transform(name_of<Method>) | std::ranges::to<std::vector>();
  canvas.explain(draw_call_path(canvas, title, lead, own, title_style(canvas.theme)), "call_path");
  const Style faint{canvas.theme.quiet.strong};
  canvas.explain(draw_call_path(canvas, inside.cut_top(1.25F), words::text("code.java"), place.java, faint), "java");
}

void draw_variables(Canvas& canvas, Rect row, const std::vector<words::Variable>& variables) {
  constexpr float gap = 1.3F;
  Style style{canvas.theme.accent.strong, 1, Face::mono};
  std::vector<std::string> texts;
  float width = 0;
  for (const words::Variable& variable : variables) {
    texts.push_back(words::text("code.variable", {{"name", variable.name}, {"value", variable.value}}));
    width += canvas.width(texts.back(), style) + gap;
  }
  style.size = std::clamp(row.w / std::max(width, 1.F), 0.75F, 1.F);
  for (std::size_t i = 0; i < texts.size() && (i == 0 || canvas.width(texts[i], style) <= row.w); ++i) {
    canvas.explain(canvas.label_from(row, texts[i], style, gap * style.size), "variables");
  }
}

void light_up(Canvas& canvas, const Rect& rows) {
  canvas.box(rows.inset(-0.45F, 0), 0.15F, canvas.theme.accent.soft);
  canvas.box({rows.x - 0.45F, rows.y, 0.22F, rows.h}, 0, canvas.theme.accent.strong);
}

/// Draws a line through code that is struck out. While the viewer is breaking things, other rules get a dashed
/// underline.
void mark_rule(Canvas& canvas, const Rect& row, const Rect& code_place, Rule rule, const Moment& moment,
               const View& view) {
  if (moment.scenario.without.has(rule)) {
    const float y = code_place.centre().y;
    canvas.line({{code_place.x, y}, {code_place.right(), y}}, {canvas.theme.danger.strong, 0.09F});
  } else if (view.is_breaking) {
    const float y = code_place.bottom() + 0.06F;
    canvas.dashed_line({code_place.x, y}, {code_place.right(), y}, {canvas.theme.link.strong, 0.07F});
  } else {
    return;
  }
  canvas.target({Target::Kind::rule, row, static_cast<std::uint32_t>(rule)});
}

void draw_listing(Canvas& canvas, const Rect& area, Method method, std::optional<std::size_t> line,
                  const Moment& moment, const View& view) {
  const words::Listing& listing = words::listing_of(method);
  const CodeRows layout = lay_out_code(canvas.fonts, area, listing, line.value_or(0));
  const auto is_current = [&](const CodeRow& row) { return line && row.source == &listing.lines[*line]; };
  if (const auto first = std::ranges::find_if(layout.rows, is_current); first != layout.rows.end()) {
    const float height = first->rect.h * static_cast<float>(std::ranges::count_if(layout.rows, is_current));
    light_up(canvas, {area.x, first->rect.y, area.w, height});
  }
  const Style code{line ? canvas.theme.ink : canvas.theme.quiet.strong, layout.size, Face::mono};
  const Style comment{canvas.theme.quiet.strong.faded(0.85F), layout.size, Face::mono};
  for (const CodeRow& row : layout.rows) {
    Rect rest = row.rect;
    rest.cut_left(row.indent);
    const Rect drawn = canvas.label_from(rest, row.code, code, 0);
    if (row.source->rule) mark_rule(canvas, row.rect, drawn, *row.source->rule, moment, view);
    canvas.label(rest, row.comment, comment);
  }
}

/// The function to show while the thread is outside the executor: the one that the script is likely to call next.
Method method_ahead(const Moment& moment) {
  if (!moment.scenario.is_heap_only) return Method::schedule;
  if (!moment.event) return Method::push;
  const std::uint32_t step =
      moment.is(Point::ask) ? moment.event->step() - 1 : moment.state.threads[moment.event->thread].step;
  const format::Verb verb =
      step < moment.scenario.steps.size() ? moment.scenario.steps[step].verb : format::Verb::insert;
  return verb == format::Verb::insert || verb == format::Verb::insert_each ? Method::push : Method::remove_at;
}

void draw_source(Canvas& canvas, Rect inside, Rect title, trace::Slot slot, const Moment& moment, const View& view) {
  const words::Naming naming = moment.naming();
  const std::optional<words::CodePlace> place = words::code_place_of(naming, slot);
  const std::vector ahead{method_ahead(moment)};
  const words::CodePlace shown = place.value_or(words::CodePlace{.calls = ahead, .java = words::java_stack(ahead)});
  const bool names_thread = place && !moment.scenario.is_heap_only;
  draw_calls(canvas, inside, title, names_thread ? words::text("code.thread", {{"thread", naming.thread(slot)}}) : "",
             shown);

  const Rect values = inside.cut_top(1.3F);
  if (place) {
    draw_variables(canvas, values, place->variables);
  } else {
    const std::string note =
        words::text(slot == trace::nobody ? "code.idle" : "code.outside", {{"thread", naming.thread(slot)}});
    canvas.label(values, note, {canvas.theme.quiet.strong});
  }
  if (inside.h > 1) canvas.line({{inside.x, inside.y}, {inside.right(), inside.y}}, {canvas.theme.rule, 0.05F});
  inside.cut_top(0.15F);
  draw_listing(canvas, inside, shown.calls.back(), shown.line, moment, view);
}

/// While the scenario itself speaks, nobody acts; then the outline to see is the one with the line that is struck out.
words::OutlinePlace outline_to_show(trace::Slot slot, bool is_pinned, const Moment& moment, const View& view) {
  const bool is_remark = !moment.event || trace::row_of(moment.event->point).closes == trace::Grain::script;
  for (const Rule rule : enum_values<Rule>) {
    if (is_remark && !is_pinned && !moment.is(Point::choice_point) && moment.scenario.without.has(rule))
      return {&words::outline_with(rule)};
  }
  const bool enters_heap = focus_in(moment, view) == format::Focus::heap || moment.is(Point::skip_rule);
  const words::OutlinePlace place = words::outline_place_of(moment.naming(), slot, enters_heap);
  if (place.outline) return place;
  const Method ahead = method_ahead(moment);
  return {words::outline_of(ahead == Method::push ? Method::sift_up : ahead)};
}

void draw_outline(Canvas& canvas, Rect inside, Rect title, trace::Slot slot, bool is_pinned, const Moment& moment,
                  const View& view) {
  const auto [outline, lit] = outline_to_show(slot, is_pinned, moment, view);
  const words::Blanks blanks{{"thread", moment.naming().thread(slot)}, {"operation", outline->title}};
  const bool names_thread = lit && !moment.scenario.is_heap_only;
  canvas.explain(canvas.label(title, names_thread ? words::text("code.in_operation", blanks) : outline->title,
                              title_style(canvas.theme)),
                 "outline");
  float widest = 1;
  for (const words::OutlineLine& line : outline->lines)
    widest = std::max(widest, canvas.fonts.width(line.text, Face::mono));
  const Style style{canvas.theme.ink, std::min(1.F, inside.w / (widest + 0.01F)), Face::mono};
  for (std::size_t number = 0; number < outline->lines.size() && inside.h > 1; ++number) {
    const words::OutlineLine& line = outline->lines[number];
    if (moment.scenario.is_heap_only && line.rule == Rule::sequence_tie_break &&
        !moment.scenario.without.has(*line.rule))
      continue;
    Rect row = inside.cut_top(outline_pitch);
    if (number == lit) light_up(canvas, row);
    const std::size_t spaces = line.text.find_first_not_of(' ');
    row.cut_left(canvas.width(line.text.substr(0, spaces), style));
    const Rect drawn = canvas.label(row, line.text.substr(spaces), style);
    if (line.rule) mark_rule(canvas, row, drawn, *line.rule, moment, view);
  }
}

/// Draws the two tabs at the right end of the title.
void draw_tabs(Canvas& canvas, Rect& title, const View& view) {
  for (const bool is_source : {true, false}) {
    const bool is_on = is_source == view.shows_source;
    const Style style{is_on ? canvas.theme.ink : canvas.theme.accent.strong, 1, is_on ? Face::bold : Face::regular,
                      Align::right};
    const Rect tab = canvas.label_from(title, words::text(is_source ? "code.source" : "code.outline"), style);
    canvas.target({Target::Kind::source, tab.inset(-0.35F, -0.25F), is_source, "source"});
  }
}

}  // namespace

Vec code_panel_size(const Moment& moment, const View& view) {
  if (view.shows_source) return panel_frame + Vec{34, moment.overview.focus == format::Focus::timeline ? 12.F : 14.F};
  return panel_frame + Vec{moment.scenario.is_heap_only ? 23.5F : 29.5F, 7 * outline_pitch};
}

void draw_code_panel(Canvas& canvas, const Rect& rect, const Moment& moment, const View& view) {
  const bool is_pinned = !moment.scenario.is_heap_only && view.followed < moment.state.threads.size() &&
                         view.followed != trace::nobody &&
                         moment.state.threads[view.followed].activity != trace::Activity::absent;
  const trace::Slot slot = is_pinned ? view.followed : words::thread_to_follow(moment.naming(), moment.event);
  Rect inside = canvas.panel(rect);
  Rect title = inside.cut_top(title_height);
  if (title.w > 26 || moment.scenario.is_heap_only) draw_tabs(canvas, title, view);
  if (is_pinned) {
    const Style style{canvas.theme.link.strong, 1, Face::bold, Align::right};
    canvas.explain(canvas.label_from(title, words::text("code.pinned"), style, 0.5F), "pinned");
  }
  view.shows_source ? draw_source(canvas, inside, title, slot, moment, view)
                    : draw_outline(canvas, inside, title, slot, is_pinned, moment, view);
}

}  // namespace heapbeat::scene
