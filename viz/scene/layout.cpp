#include "scene/layout.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace heapbeat::scene {
namespace {

using format::Focus;

/// A panel, or a row or a column of blocks. Spare room goes to the part that has the subject, or else to the first.
struct Block {
  Block(Panel its_panel) : panel{its_panel} {}
  Block(bool row, std::vector<Block> its_parts) : is_row{row}, parts{std::move(its_parts)} {}

  bool has(Panel wanted) const {
    return panel == wanted || std::ranges::any_of(parts, [&](const Block& part) { return part.has(wanted); });
  }

  std::optional<Panel> panel;
  bool is_row = false;
  std::vector<Block> parts;
  Vec size;  // natural
};

Block row(Block left, Block right) { return {true, {std::move(left), std::move(right)}}; }
Block column(Block top, Block bottom) { return {false, {std::move(top), std::move(bottom)}}; }

/// The arrangements for a focus, the fullest first.
std::vector<Block> arrangements(Focus focus, bool is_upright) {
  constexpr Panel heap = Panel::heap;
  constexpr Panel threads = Panel::threads;
  constexpr Panel timeline = Panel::timeline;
  const Block code = column(Panel::program, Panel::code);
  const Block side_by_side = row(threads, heap);
  const Block stacked = column(heap, threads);
  if (is_upright) {
    const Block machine = focus == Focus::threads    ? column(threads, column(heap, timeline))
                          : focus == Focus::timeline ? column(timeline, heap)
                                                     : column(heap, timeline);
    return {column(machine, code), column(machine, Panel::program), machine, stacked};
  }
  const Block machine = focus == Focus::threads    ? column(side_by_side, timeline)
                        : focus == Focus::timeline ? row(timeline, heap)
                                                   : column(heap, timeline);
  const Block whole = focus == Focus::timeline ? column(row(Panel::program, Panel::code), machine) : row(code, machine);
  const Block less = focus == Focus::timeline ? column(Panel::program, machine) : row(Panel::program, machine);
  return {whole, less, machine, focus == Focus::threads ? side_by_side : column(heap, timeline), side_by_side, stacked};
}

class Layout {
 public:
  Layout(Canvas& canvas, const Rect& rect, const Moment& moment, const View& view)
      : canvas_{canvas}, rect_{rect}, moment_{moment}, view_{view} {
    const Focus focus = focus_in(moment, view);
    subject_ = focus == Focus::heap ? Panel::heap : focus == Focus::threads ? Panel::threads : Panel::timeline;
  }

  std::vector<Placed> place_all() {
    if (view_.maximised && exists(*view_.maximised)) {
      subject_ = *view_.maximised;
      const Vec size = size_of(subject_, true);
      return {{subject_, rect_, std::min({rect_.w / size.x, rect_.h / size.y, 2.2F})}};
    }
    // Shrinking a little is better than losing a panel.
    constexpr float acceptable_fit = 0.85F;
    std::optional<Block> best;
    for (Block& block : arrangements(focus_in(moment_, view_), is_upright())) {
      if (!prune(block, block.has(Panel::threads))) continue;
      measure(block, !block.has(Panel::threads) && !view_.hidden[code(Panel::threads)]);
      if (!best || fit_of(block) > fit_of(*best) * 1.02F) best = block;
      if (fit_of(*best) >= acceptable_fit) break;
    }
    if (best) place(*best, rect_);
    return placed_;
  }

  float natural_height() {
    Block block = view_.maximised && exists(*view_.maximised) ? *view_.maximised
                                                              : arrangements(focus_in(moment_, view_), true).front();
    prune(block, block.has(Panel::threads));
    measure(block, !block.has(Panel::threads));
    return block.size.y;
  }

 private:
  bool exists(Panel panel) const {
    return !moment_.scenario.is_heap_only || (panel != Panel::threads && panel != Panel::timeline);
  }
  /// Half of a phone's screen is too narrow for two panels side by side, though it is not tall.
  bool is_upright() const { return rect_.h > (rect_.w < 26 ? 0.6F : 1.3F) * rect_.w; }
  bool is_shown(Panel panel) const { return exists(panel) && !view_.hidden[code(panel)]; }
  float fit_of(const Block& block) const { return std::min(rect_.w / block.size.x, rect_.h / block.size.y); }

  /// Takes out the hidden panels, and returns whether any is left. A hidden timeline hands its cards to the threads.
  bool prune(Block& block, bool has_threads) const {
    if (block.panel == Panel::timeline && !is_shown(Panel::timeline) && !has_threads) block.panel = Panel::threads;
    if (block.panel) return is_shown(*block.panel);
    std::vector<Block> kept;
    for (Block& part : block.parts) {
      if (prune(part, has_threads)) kept.push_back(std::move(part));
    }
    block.parts = std::move(kept);
    return !block.parts.empty();
  }

  Vec size_of(Panel panel, bool has_cards) const {
    switch (panel) {
      case Panel::heap:
        return heap_panel_size(
            canvas_, moment_,
            subject_ == panel && rect_.h > 26 && rect_.w > 50 ? (moment_.scenario.is_heap_only ? 5 : 4) : 3);
      case Panel::threads: return threads_panel_size(moment_.overview);
      case Panel::code: return code_panel_size(moment_, view_);
      case Panel::program: return program_panel_size(moment_.overview);
      case Panel::timeline: break;
    }
    return timeline_panel_size(moment_.overview, subject_ == panel, has_cards);
  }

  void measure(Block& block, bool has_cards) const {
    if (block.panel) {
      block.size = size_of(*block.panel, has_cards);
      // On a phone, lines wrap and the axis is short, rather than all being too small to read.
      if (is_upright()) block.size.x = std::min(block.size.x, rect_.w);
      return;
    }
    const auto [along, across] = axes_of(block);
    block.size = {};
    block.size.*along = -panel_gap;
    for (Block& part : block.parts) {
      measure(part, has_cards);
      block.size.*along += part.size.*along + panel_gap;
      block.size.*across = std::max(block.size.*across, part.size.*across);
    }
  }

  static std::pair<float Vec::*, float Vec::*> axes_of(const Block& block) {
    return block.is_row ? std::pair{&Vec::x, &Vec::y} : std::pair{&Vec::y, &Vec::x};
  }

  void place(const Block& block, Rect rect) {
    if (block.panel) {
      const float most = block.panel == subject_ ? 1.25F : 1;
      placed_.push_back({*block.panel, rect, std::min({rect.w / block.size.x, rect.h / block.size.y, most})});
      return;
    }
    const auto along = axes_of(block).first;
    const float gaps = panel_gap * static_cast<float>(block.parts.size() - 1);
    const float room = (block.is_row ? rect.w : rect.h) - gaps;
    const float needed = block.size.*along - gaps;
    const auto subject = std::ranges::find_if(block.parts, [&](const Block& part) { return part.has(subject_); });
    const Block* grower = subject == block.parts.end() ? block.parts.data() : &*subject;
    for (const Block& part : block.parts) {
      const float length =
          room < needed ? part.size.*along * room / needed : part.size.*along + (&part == grower ? room - needed : 0);
      place(part, block.is_row ? rect.cut_left(length) : rect.cut_top(length));
      block.is_row ? rect.cut_left(panel_gap) : rect.cut_top(panel_gap);
    }
  }

  Canvas& canvas_;
  const Rect rect_;
  const Moment& moment_;
  const View& view_;
  Panel subject_ = Panel::heap;
  std::vector<Placed> placed_;
};

}  // namespace

format::Focus focus_in(const Moment& moment, const View& view) {
  return moment.scenario.is_heap_only ? Focus::heap : view.focus.value_or(moment.overview.focus);
}

float upright_height(Canvas& canvas, float width, const Moment& moment, const View& view) {
  return std::max(1.4F * width, Layout{canvas, {0, 0, width, 2 * width}, moment, view}.natural_height());
}

std::vector<Placed> lay_out(Canvas& canvas, const Rect& rect, const Moment& moment, const View& view) {
  if (rect.w < 1 || rect.h < 1) return {};
  std::vector<Placed> placed = Layout{canvas, rect, moment, view}.place_all();
  std::erase_if(placed, [](const Placed& it) { return it.zoom < 0.1F; });
  return placed;
}

}  // namespace heapbeat::scene
