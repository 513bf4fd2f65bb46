#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "scene/panels.hpp"
#include "scene/threads/card.hpp"
#include "support/enum_names.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::scene {
namespace {

using trace::Slot;

constexpr float field_height = 1.65F;
constexpr float lowest_thread_row = 1.6F;
constexpr float usual_thread_row = tall_card + 0.3F;
constexpr float arrow_gutter = 1;

/// Picks the threads to show if not all fit: those involved in this step, then the leader, then the rest in order.
std::vector<Slot> threads_with_rows(std::vector<Slot> all, std::size_t room, const Moment& moment) {
  if (all.size() <= room) return all;
  std::vector<Slot> kept;
  const auto keep = [&](Slot slot) {
    if (kept.size() < room && std::ranges::contains(all, slot) && !std::ranges::contains(kept, slot))
      kept.push_back(slot);
  };
  if (moment.event) keep(moment.event->thread);
  if (moment.event) keep(words::thread_acted_on(*moment.event, moment.state));
  keep(moment.state.leader);
  for (std::size_t i = 0; i < room; ++i) keep(all[i]);
  std::erase_if(all, [&](Slot slot) { return !std::ranges::contains(kept, slot); });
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
  canvas.explain(canvas.label_from(row, text, {color, 1, is_free ? Face::regular : Face::bold, Align::right}, 0.15F),
                 "lock");
  if (!is_free && row.w > 1) draw_icon(canvas, Icon::lock, row.cut_right(1.1F).centre(), 0.85F, color);
}

/// Draws one of the queue's fields: its name, and a chip for each thread that it holds.
void draw_field(Canvas& canvas, Rect row, std::string_view field, const std::vector<Slot>& held,
                const std::string& if_none, const Moment& moment) {
  const Style faint{canvas.theme.quiet.strong};
  canvas.label(row.cut_left(6.2F), words::text_for("threads", field), {canvas.theme.ink, 1, Face::mono});
  if (field == "available" && row.w > 12) canvas.label_from(row, words::text("threads.waiters"), faint, 0.4F);
  if (held.empty()) canvas.label(row, if_none, faint);
  for (std::size_t place = 0; place < held.size(); ++place) {
    const std::string name = moment.naming().thread(held[place]);
    const Style style{canvas.theme.ink, 1, Face::bold, Align::centre};
    const float width = std::min(6.F, canvas.width(name, style) + 0.9F);
    if (width + (place + 1 < held.size() ? 3.F : 0.F) > row.w) {
      canvas.label(row, words::text("heap.folded", {{"count", held.size() - place}}), faint);
      break;
    }
    const Rect chip = row.cut_left(width).inset(0, 0.12F);
    const Tint tint = look_of(words::role_of(moment.state, held[place]), canvas.theme).tint;
    canvas.box(chip, 0.35F, tint.soft, {tint.strong});
    canvas.label(chip.inset(0.2F, 0), name, style);
    row.cut_left(0.3F);
  }
}

void draw_fields(Canvas& canvas, Rect& inside, const Moment& moment) {
  const Rect waiting = inside.cut_bottom(field_height);
  draw_field(canvas, waiting, "available", moment.state.waiting, words::text("threads.no_waiter"), moment);
  canvas.explain(waiting, "waiting");
  const Rect leader = inside.cut_bottom(field_height);
  const std::vector<Slot> one(moment.state.leader == trace::nobody ? 0 : 1, moment.state.leader);
  draw_field(canvas, leader, "leader", one, words::text("threads.no_leader"), moment);
  canvas.explain(leader, "leader_field");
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

Vec threads_panel_size(const Overview& overview) {
  const auto rows = static_cast<float>(std::clamp<std::size_t>(overview.threads, 2, 5));
  return panel_frame + Vec{19.5F, 2 * field_height + rows * usual_thread_row};
}

void draw_threads_panel(Canvas& canvas, const Rect& rect, const Moment& moment) {
  Rect inside = canvas.panel(rect);
  Rect title = inside.cut_top(title_height);
  canvas.label_from(title, words::text("threads.title"), title_style(canvas.theme));
  draw_lock(canvas, title, moment);
  draw_fields(canvas, inside, moment);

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
    canvas.label(inside.cut_bottom(1.3F), summary_of_rest(all, shown, moment.state), {canvas.theme.quiet.strong});
  }

  inside.cut_left(arrow_gutter - 0.2F);
  const float pitch = std::clamp(inside.h / static_cast<float>(std::max(shown.size(), moment.overview.threads)),
                                 lowest_thread_row, 3.9F);
  std::vector<Rect> rows;
  for (const Slot slot : shown) {
    rows.push_back(inside.cut_top(pitch).inset(0, pitch > 2 ? 0.14F : 0.08F));
    draw_thread_card(canvas, rows.back(), slot, moment);
  }
  draw_signals(canvas, shown, rows, moment);
}

}  // namespace heapbeat::scene
