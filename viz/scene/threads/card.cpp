#include "scene/threads/card.hpp"

#include <algorithm>
#include <string>

#include "scene/heap/entry_box.hpp"
#include "scene/panels.hpp"
#include "support/enum_names.hpp"
#include "trace/invariants.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::scene {
namespace {

/// Draws the task that the thread has taken, once it has arrived from the heap, at the right end of `row`.
void draw_held_task(Canvas& canvas, Rect& row, const trace::ThreadState& thread, const Moment& moment) {
  const trace::TaskId task = thread.task;
  if (task == trace::no_task || moment.state.tasks[task].is_queued) return;
  if (moment.is(Point::vacate) && moment.event->task == task && moment.progress < 1) return;
  const Style style{canvas.theme.paper, 1, Face::bold, Align::centre};
  const std::string label = name_that_fits(canvas, task, moment, row.w - 0.7F, style.face);
  if (label.empty()) return;
  const Rect chip = row.cut_right(canvas.width(label, style) + 0.7F);
  canvas.box(Rect::around(chip.centre(), chip.w, std::min(chip.h, 1.3F)), 0.3F,
             tint_of_task(task, moment, canvas.theme).strong);
  const Rect drawn = canvas.label(chip, label, style);
  if (moment.state.tasks[task].status == Status::cancelled)
    canvas.line({{drawn.x, drawn.centre().y}, {drawn.right(), drawn.centre().y}}, {style.color, 0.08F});
  row.cut_right(0.3F);
}

}  // namespace

RoleLook look_of(words::Role role, const Theme& theme) {
  using enum words::Role;
  switch (role) {
    case leader: return {Icon::crown, theme.leader};
    case deposed: return {Icon::fallen_crown, {theme.leader.strong, theme.quiet.soft}};
    case follower: return {Icon::pause, theme.quiet};
    case woken: return {Icon::bolt, theme.link};
    case starting: return {Icon::plus, theme.link};
    case active: return {Icon::ring, theme.accent};
    case running: return {Icon::play, theme.running};
    case blocked: return {Icon::barrier, theme.danger};
    case client: break;
  }
  return {Icon::dot, {theme.accent.strong, {}}};
}

void draw_thread_card(Canvas& canvas, const Rect& card, trace::Slot slot, const Moment& moment) {
  const Theme& theme = canvas.theme;
  const trace::ThreadState& thread = moment.state.threads[slot];
  const words::Role role = words::role_of(moment.state, slot);
  const RoleLook look = look_of(role, theme);
  const bool is_acting = moment.event && moment.event->thread == slot && trace::is_from_executor(moment.event->point);
  const bool oversleeps = moment.is(Point::broken) && moment.event->invariant() == trace::Invariant::head_is_watched &&
                          thread.activity == trace::Activity::on_queue;
  const Pen outline = moment.has_choice(Choice::Kind::thread, slot) ? Pen{theme.link.strong, 0.16F}
                      : oversleeps                                  ? Pen{theme.danger.strong, 0.22F}
                      : is_acting ? Pen{look.tint.strong, 0.16F}
                                  : Pen{role == words::Role::client ? theme.rule : Color{}};
  canvas.box(card, 0.4F, look.tint.soft, outline);
  canvas.target({Target::Kind::thread, card, slot, name_of(role)});

  const bool is_tall = card.h >= tall_card - 0.01F;
  Rect rest = Rect::around(card.centre(), card.w - 0.8F, std::min(card.h - 0.1F, is_tall ? 2.9F : 1.5F));
  Rect first = rest.cut_top(is_tall ? rest.h * 0.54F : rest.h);
  const float size = is_tall && card.w > 18 ? 1.15F : 1;
  const std::string name = moment.naming().thread(slot);
  const float name_width = std::clamp(canvas.fonts.width(name, Face::bold), 1.6F, 4.5F) * size;
  canvas.label(first.cut_left(name_width + 0.01F), name, {theme.ink, size, Face::bold});
  draw_icon(canvas, look.icon, first.cut_left(1.6F * size).centre(), 0.9F * size, look.tint.strong);
  canvas.label_from(first, words::text_for("role", name_of(role)), {look.tint.strong, size, Face::bold}, 0.5F);
  draw_held_task(canvas, first, thread, moment);

  const Rect room = is_tall ? rest : first;
  std::string reason = words::reason_for_role(moment.naming(), slot, moment.now);
  if (canvas.fonts.width(reason, Face::regular) > room.w) reason.resize(std::min(reason.find(", "), reason.size()));
  if (canvas.fonts.width(reason, Face::regular) * (is_tall ? 0.8F : 1) <= room.w)
    canvas.label(room, reason, {theme.ink, is_tall ? 1.05F : 1});
}

}  // namespace heapbeat::scene
