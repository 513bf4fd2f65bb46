#include <string>
#include <vector>

#include "scene/picture.hpp"
#include "support/enum_names.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::scene {

void draw_header(Canvas& canvas, Rect rect, const Moment& moment, const std::string& title) {
  const Theme& theme = canvas.theme;
  if (!moment.scenario.is_heap_only) {
    const bool is_running = moment.state.pool == RunState::running;
    const std::string pool =
        words::text("header.pool", {{"state", words::text_for("pool", name_of(moment.state.pool))}});
    const Style pool_style{is_running ? theme.quiet.strong : theme.danger.strong, 1,
                           is_running ? Face::regular : Face::bold};
    // With little room, only a pool that has been shut down is worth the space.
    if (rect.w > 30 || !is_running) canvas.explain(canvas.label(rect.cut_right(8.2F), pool, pool_style), "pool");
    rect.cut_right(0.5F);
    const std::string clock = words::text("header.clock", {{"now", moment.naming().time(moment.now)}});
    const Color color = moment.is(Point::clock) ? theme.accent.strong : theme.ink;
    const bool has_room = rect.w > 24;
    const Style style{color, 1.35F, Face::bold, has_room ? Align::left : Align::right};
    canvas.explain(canvas.label(rect.cut_right(has_room ? 7 : 5), clock, style), "clock");
    rect.cut_right(has_room ? 1 : 0.3F);
  }
  std::vector<std::string> struck;
  for (const Rule rule : enum_values<Rule>) {
    if (moment.scenario.without.has(rule)) struck.emplace_back(name_of(rule));
  }
  if (!struck.empty()) {
    std::string note = words::text("breaking.header", {{"rules", words::short_list(struck, 2)}});
    if (canvas.fonts.width(note, Face::bold) * smallest_text > rect.w) note = words::text("breaking.header_short");
    canvas.label(rect.cut_bottom(rect.h * 0.45F), note, {theme.danger.strong, 1, Face::bold});
  }
  // The window's title bar has the title too.
  if (rect.w > 12) canvas.paragraph(rect, title, {theme.ink, 1.2F, Face::bold});
}

}  // namespace heapbeat::scene
