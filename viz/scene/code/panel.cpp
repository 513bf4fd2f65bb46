#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "scene/code/rows.hpp"
#include "scene/panels.hpp"
#include "support/enum_names.hpp"
#include "words/catalogue.hpp"
#include "words/code_place.hpp"
#include "words/java_stack.hpp"

namespace heapbeat::scene {
namespace {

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

void draw_calls(Canvas& canvas, Rect& inside, Rect title, const std::string& lead, const words::CodePlace& place,
                float scale) {
  std::vector<std::string_view> own;
  std::ranges::transform(place.calls, std::back_inserter(own), name_of<Method>);
  Style style = title_style(canvas.theme);
  style.size *= scale;
  canvas.explain(draw_call_path(canvas, title, lead, own, style), "call_path");
  const Style faint{canvas.theme.quiet.strong, 0.85F * scale};
  canvas.explain(draw_call_path(canvas, inside.cut_top(1.1F * scale), words::text("code.java"), place.java, faint),
                 "java");
}

void draw_variables(Canvas& canvas, Rect row, const std::vector<words::Variable>& variables, float scale) {
  constexpr float gap = 1.3F;
  Style style{canvas.theme.accent.strong, 1, Face::mono};
  std::vector<std::string> texts;
  float width = 0;
  for (const words::Variable& variable : variables) {
    texts.push_back(words::text("code.variable", {{"name", variable.name}, {"value", variable.value}}));
    width += canvas.width(texts.back(), style) + gap;
  }
  style.size = std::clamp(row.w / std::max(width, 1.F), 0.75F, 0.95F * scale);
  for (std::size_t i = 0; i < texts.size() && (i == 0 || canvas.width(texts[i], style) <= row.w); ++i) {
    canvas.explain(canvas.label_from(row, texts[i], style, gap * style.size), "variables");
  }
}

/// Marks a line of code that the user can strike out: a dashed underline, or a line through it once it is struck.
void mark_rule(Canvas& canvas, const Rect& row, const Rect& code_place, Rule rule, RuleSet struck) {
  const Color color = canvas.theme.danger.strong;
  const float y = struck.has(rule) ? code_place.centre().y : code_place.bottom() + 0.06F;
  if (struck.has(rule)) {
    canvas.line({{code_place.x, y}, {code_place.right(), y}}, {color, 0.12F});
  } else {
    canvas.dashed_line({code_place.x, y}, {code_place.right(), y}, {color, 0.06F});
  }
  canvas.target({Target::Kind::rule, row, static_cast<std::uint32_t>(rule)});
}

void draw_listing(Canvas& canvas, const Rect& area, Method method, std::optional<std::size_t> line, RuleSet struck) {
  const words::Listing& listing = words::listing_of(method);
  const CodeRows layout = lay_out_code(canvas.fonts, area, listing, line.value_or(0));
  const auto is_current = [&](const CodeRow& row) { return line && row.source == &listing.lines[*line]; };
  if (const auto first = std::ranges::find_if(layout.rows, is_current); first != layout.rows.end()) {
    const float height = first->rect.h * static_cast<float>(std::ranges::count_if(layout.rows, is_current));
    const Rect band{area.x - 0.4F, first->rect.y, area.w + 0.8F, height};
    canvas.box(band, 0.15F, canvas.theme.accent.soft);
    canvas.box({band.x, band.y, 0.22F, band.h}, 0, canvas.theme.accent.strong);
  }
  const Style code{line ? canvas.theme.ink : canvas.theme.quiet.strong, layout.size, Face::mono};
  const Style comment{canvas.theme.quiet.strong.faded(0.85F), layout.size, Face::mono};
  for (const CodeRow& row : layout.rows) {
    Rect rest = row.rect;
    rest.cut_left(row.indent);
    const Rect drawn = canvas.label_from(rest, row.code, code, 0);
    if (row.source->rule) mark_rule(canvas, row.rect, drawn, *row.source->rule, struck);
    canvas.label(rest, row.comment, comment);
  }
}

/// The function to show while the thread is outside the executor: the one that the script is likely to call next.
Method method_ahead(const Moment& moment) {
  if (!moment.scenario.is_heap_only) return Method::schedule;
  if (!moment.is(Point::begin_step)) return Method::sift_up;
  const format::Verb verb = moment.scenario.steps[moment.event->step()].verb;
  return verb == format::Verb::insert || verb == format::Verb::insert_each ? Method::push : Method::remove_at;
}

}  // namespace

void draw_code_panel(Canvas& canvas, const Rect& rect, const Moment& moment, const View& view) {
  const words::Naming naming = moment.naming();
  const bool has_threads = !moment.scenario.is_heap_only;
  const bool is_pinned = has_threads && view.followed < moment.state.threads.size() && view.followed != trace::nobody &&
                         moment.state.threads[view.followed].activity != trace::Activity::absent;
  const trace::Slot slot = is_pinned ? view.followed : words::thread_to_follow(naming, moment.event);
  const std::optional<words::CodePlace> place = words::code_place_of(naming, slot);

  const float scale = std::clamp(std::min(rect.w / 36, rect.h / 20), 1.F, 1.4F);
  Rect inside = canvas.panel(rect);
  Rect title = inside.cut_top(title_height * scale);
  if (is_pinned) {
    const Style style{canvas.theme.link.strong, 0.85F * scale, Face::bold, Align::right};
    canvas.explain(canvas.label_from(title, words::text("code.pinned"), style, 0.5F), "pinned");
  }
  const std::vector ahead{method_ahead(moment)};
  const words::CodePlace shown = place.value_or(words::CodePlace{.calls = ahead, .java = words::java_stack(ahead)});
  const std::string lead = place && has_threads ? words::text("code.thread", {{"thread", naming.thread(slot)}}) : "";
  draw_calls(canvas, inside, title, lead, shown, scale);

  const Rect values = inside.cut_top(1.3F * scale);
  if (place) {
    draw_variables(canvas, values, place->variables, scale);
  } else {
    const std::string note = words::text(is_pinned ? "code.outside" : "code.idle", {{"thread", naming.thread(slot)}});
    canvas.label(values, note, {canvas.theme.quiet.strong, 0.85F * scale});
  }
  if (inside.h > 1) canvas.line({{inside.x, inside.y}, {inside.right(), inside.y}}, {canvas.theme.rule, 0.05F});
  inside.cut_top(0.15F);
  draw_listing(canvas, inside, shown.calls.back(), shown.line, moment.scenario.without);
}

}  // namespace heapbeat::scene
