#include <algorithm>
#include <array>
#include <ranges>
#include <string>
#include <vector>

#include "play/labels.hpp"
#include "scene/panels.hpp"
#include "scene/threads/role_look.hpp"
#include "support/enum_names.hpp"
#include "trace/invariants.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::scene {
namespace {

using trace::Slot;

constexpr float queue_height = 1.55F;
constexpr float lowest_thread_row = 1.32F;
constexpr float usual_thread_row = 2.05F;
constexpr float arrow_gutter = 1;

/// Picks the threads to show if not all fit: those involved in this step, then the leader, then the rest in order.
std::vector<Slot> threads_with_rows(std::vector<Slot> all, std::size_t room, const Moment& moment) {
  if (all.size() <= room) return all;
  std::vector<Slot> kept;
  const auto keep = [&](Slot slot) {
    if (kept.size() < room && std::ranges::count(all, slot) > 0 && std::ranges::count(kept, slot) == 0)
      kept.push_back(slot);
  };
  if (moment.event) keep(moment.event->thread);
  if (moment.event) keep(words::thread_acted_on(*moment.event, moment.state));
  keep(moment.state.leader);
  for (std::size_t i = 0; i < room; ++i) keep(all[i]);
  std::erase_if(all, [&](Slot slot) { return std::ranges::count(kept, slot) == 0; });
  return all;
}

std::string summary_of_rest(const std::vector<Slot>& all, const std::vector<Slot>& shown, const trace::State& state) {
  std::array<int, enum_names<words::Role>.size()> counts{};
  for (const Slot slot : all) ++counts[code(words::role_of(state, slot))];
  for (const Slot slot : shown) --counts[code(words::role_of(state, slot))];
  std::vector<std::string> parts;
  for (std::size_t role = 0; role < counts.size(); ++role) {
    const std::string& name = words::text_for("role", enum_names<words::Role>[role]);
    if (counts[role] > 0) parts.push_back(words::text("threads.role_count", {{"count", counts[role]}, {"role", name}}));
  }
  return words::text("threads.more", {{"count", all.size() - shown.size()}, {"roles", words::short_list(parts, 4)}});
}

void draw_lock(Canvas& canvas, Rect& row, const Moment& moment) {
  const Slot owner = moment.state.lock_owner;
  const bool is_free = owner == trace::nobody;
  const Color color = is_free ? canvas.theme.quiet.strong : canvas.theme.accent.strong;
  const std::string text =
      words::text(is_free ? "threads.lock_free" : "threads.lock", {{"owner", moment.naming().thread(owner)}});
  canvas.explain(
      canvas.label_from(row, text, {color, 0.95F, is_free ? Face::regular : Face::bold, Align::right}, 0.15F), "lock");
  if (!is_free && row.w > 1) draw_icon(canvas, Icon::lock, row.cut_right(1.1F).centre(), 0.85F, color);
}

void draw_condition_queue(Canvas& canvas, Rect row, const Moment& moment) {
  const std::vector<Slot>& waiting = moment.state.waiting;
  const Style faint{canvas.theme.quiet.strong, 0.85F};
  canvas.explain(row, "waiting");
  canvas.label_from(row, words::text(waiting.empty() ? "threads.waiting_none" : "threads.waiting"), faint, 0.4F);
  for (std::size_t place = 0; place < waiting.size(); ++place) {
    const std::string name = moment.naming().thread(waiting[place]);
    const Style style{canvas.theme.ink, 0.85F, Face::bold, Align::centre};
    const float width = std::min(6.F, canvas.width(name, style) + 0.7F);
    if (width + (place + 1 < waiting.size() ? 3.F : 0.F) > row.w) {
      canvas.label(row, words::text("heap.folded", {{"count", waiting.size() - place}}), faint);
      break;
    }
    const Rect chip = row.cut_left(width).inset(0, 0.14F);
    const Tint tint = look_of(words::role_of(moment.state, waiting[place]), canvas.theme).tint;
    canvas.box(chip, 0.35F, tint.soft, {tint.strong, 0.06F});
    canvas.label(chip.inset(0.2F, 0), name, style);
    row.cut_left(0.3F);
  }
}

/// Draws a bar that fills up as the thread's timed wait nears its deadline.
void draw_timer(Canvas& canvas, const Rect& row, const trace::ThreadState& thread, Nanos now, Color color) {
  using Seconds = std::chrono::duration<float>;
  const Rect track{row.x + 0.4F, row.bottom() - 0.2F, row.w - 0.8F, 0.15F};
  const float spent = Seconds{now - thread.since} / Seconds{std::max(thread.deadline - thread.since, Nanos{1})};
  canvas.box(track, 0, color.faded(0.25F));
  canvas.box({track.x, track.y, track.w * std::clamp(spent, 0.F, 1.F), track.h}, 0, color);
}

void draw_thread_row(Canvas& canvas, const Rect& row, Slot slot, const Moment& moment, float name_width) {
  const words::Role role = words::role_of(moment.state, slot);
  const RoleLook look = look_of(role, canvas.theme);
  const bool is_acting = moment.event && moment.event->thread == slot;
  const bool oversleeps = moment.is(Point::broken) && moment.event->invariant() == trace::Invariant::head_is_watched &&
                          moment.state.threads[slot].activity == trace::Activity::on_queue;
  const Pen outline = oversleeps  ? Pen{canvas.theme.danger.strong, 0.22F}
                      : is_acting ? Pen{look.tint.strong, 0.12F}
                                  : Pen{};
  canvas.box(row, 0.4F, look.tint.soft,
             moment.offers(Choice::Kind::thread, slot) ? Pen{canvas.theme.link.strong, 0.16F} : outline);
  canvas.target({Target::Kind::thread, row, slot, name_of(role)});
  const trace::ThreadState& thread = moment.state.threads[slot];
  if (play::has_timer(thread)) draw_timer(canvas, row, thread, moment.now, look.tint.strong);

  const float size = std::clamp(row.h * 0.55F, 0.9F, 1.25F);
  Rect rest = row.inset(0.45F, 0.06F);
  canvas.label(rest.cut_left(name_width * size), moment.naming().thread(slot), {canvas.theme.ink, size, Face::bold});
  draw_icon(canvas, look.icon, rest.cut_left(1.6F * size).centre(), 0.9F * size, look.tint.strong);
  canvas.label(rest.cut_left(4.3F * size), words::text_for("role", name_of(role)),
               {look.tint.strong, size, Face::bold});
  rest.cut_left(0.3F);
  canvas.paragraph(rest, words::reason_for_role(moment.naming(), slot, moment.now), {canvas.theme.ink, 0.92F * size});
}

/// Draws an arrow from the sender's row through the left margin to the receiver's row. It grows with `progress`.
void draw_signal(Canvas& canvas, const Rect& from, const Rect& to, Color color, float progress) {
  const float out = from.x - arrow_gutter * 0.95F;
  const float end_y = to.centre().y;
  std::vector<Vec> points{{from.x, from.centre().y}, {out, from.centre().y}};
  if (progress < 0.85F) {
    points.push_back({out, mix(from.centre().y, end_y, std::max(0.05F, progress / 0.85F))});
  } else {
    points.insert(points.end(), {{out, end_y}, {to.x + 0.1F, end_y}});
  }
  canvas.arrow(std::move(points), {color, 0.17F});
}

void draw_signals(Canvas& canvas, const std::vector<Slot>& shown, const std::vector<Rect>& rows, const Moment& moment) {
  for (std::size_t receiver = 0; receiver < shown.size(); ++receiver) {
    const trace::ThreadState& thread = moment.state.threads[shown[receiver]];
    const bool is_new = moment.event && words::thread_acted_on(*moment.event, moment.state) == shown[receiver];
    if (!is_new && !thread.is_woken) continue;
    const auto sender = std::ranges::find(shown, is_new ? moment.event->thread : thread.woken_by);
    if (sender == shown.end() || *sender == shown[receiver]) continue;
    const Color color = is_new ? canvas.theme.link.strong : canvas.theme.edge;
    draw_signal(canvas, rows[sender - shown.begin()], rows[receiver], color, is_new ? moment.eased() : 1);
  }
}

}  // namespace

std::size_t expected_threads(const format::Scenario& scenario) {
  constexpr int steps_looked_at = 200;
  std::int64_t workers = 1;
  const auto note = [&](const std::vector<format::Setting>& settings) {
    for (const format::Setting& setting : settings) {
      if (setting.key == format::Setting::Key::workers) workers = std::max(workers, setting.value);
    }
  };
  note(scenario.pool);
  for (const format::Step& step : scenario.steps | std::views::take(steps_looked_at)) note(step.settings);
  return static_cast<std::size_t>(workers) + scenario.scripts.size();
}

float threads_panel_height(const format::Scenario& scenario) {
  const auto rows = static_cast<float>(std::clamp<std::size_t>(expected_threads(scenario), 3, 64));
  return 0.7F + title_height + queue_height + rows * usual_thread_row;
}

void draw_threads_panel(Canvas& canvas, const Rect& rect, const Moment& moment) {
  Rect inside = canvas.panel(rect);
  Rect title = inside.cut_top(title_height);
  canvas.label_from(title, words::text("threads.title"), title_style(canvas.theme));
  draw_lock(canvas, title, moment);
  draw_condition_queue(canvas, inside.cut_bottom(queue_height), moment);

  const std::vector<Slot> all = threads_in_order(moment.state);
  if (all.empty()) {
    const std::string& text = words::text(moment.event ? "threads.none" : "threads.not_started");
    canvas.label(inside, text, {canvas.theme.quiet.strong, 1, Face::regular, Align::centre});
    return;
  }
  auto room = static_cast<std::size_t>(inside.h / lowest_thread_row);
  if (all.size() > room && room > 0) --room;
  const std::vector<Slot> shown = threads_with_rows(all, room, moment);
  if (shown.size() < all.size()) {
    canvas.label(inside.cut_bottom(1.3F), summary_of_rest(all, shown, moment.state), {canvas.theme.quiet.strong, 0.9F});
  }

  float name_width = 2.5F;
  for (const Slot slot : shown)
    name_width = std::max(name_width, canvas.fonts.width(moment.naming().thread(slot), Face::bold));
  inside.cut_left(arrow_gutter - 0.2F);
  const float pitch =
      std::min(inside.h / static_cast<float>(std::max<std::size_t>(shown.size(), 3)), rect.w > 40 ? 3.F : 2.3F);
  std::vector<Rect> rows;
  for (const Slot slot : shown) {
    rows.push_back(inside.cut_top(std::max(pitch, lowest_thread_row)).inset(0, 0.09F));
    draw_thread_row(canvas, rows.back(), slot, moment, std::min(name_width, 4.5F));
  }
  draw_signals(canvas, shown, rows, moment);
}

}  // namespace heapbeat::scene
