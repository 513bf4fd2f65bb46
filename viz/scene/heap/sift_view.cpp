#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>
#include <string>

#include "scene/heap/entry_box.hpp"
#include "scene/heap/parts.hpp"
#include "words/catalogue.hpp"
#include "words/comparison.hpp"

namespace heapbeat::scene {
namespace {

constexpr float tag_height = 1.2F;

class SiftView {
 public:
  SiftView(Canvas& canvas, const TreeLayout& tree, const ArrayLayout& array, const Moment& moment, FreeSpace& space)
      : canvas_{canvas}, tree_{tree}, array_{array}, moment_{moment}, event_{*moment.event}, space_{space} {}

  void draw() {
    const trace::HeapState& heap = moment_.state.heap;
    const auto size = static_cast<std::uint32_t>(heap.slots.size());
    // Keep the key and the notes off the slot that the last entry has just left.
    if (tree_.shows(size)) space_.block(tree_.node(size));
    switch (event_.point) {
      case Point::vacate:
        if (const auto card = card_of_runner()) return travel(tree_.node(0), *card);
        return lift(event_.task, event_.hole(), Emphasis::chosen);
      case Point::open_hole:
        if (const auto card = card_of_runner(); card && moment_.progress < 1) return travel(*card, beside(heap.hole));
        break;
      case Point::lift_last: return lift(heap.key, event_.last_index(), Emphasis::held);
      case Point::lift_again: return lift(heap.key, event_.hole(), Emphasis::held);
      case Point::move_parent_down:
      case Point::move_child_up: return move(heap.slots[event_.hole()]);
      case Point::settle: return settle(heap.slots[event_.hole()]);
      default: break;
    }
    // On real threads, other threads take steps in the middle of a sift.
    if (heap.key == trace::no_task) return;
    const Rect key = beside(heap.hole);
    hold(key, heap.hole);
    space_.block(with_tag(key));
    if (const auto pair = words::comparison_of(event_, moment_.state)) compare(*pair);
  }

 private:
  static Rect with_tag(const Rect& key) { return {key.x, key.y - tag_height, key.w, key.h + tag_height}; }

  /// Where a task is drawn on the card of the worker that has just taken it, or that is putting it back after a run.
  std::optional<Rect> card_of_runner() const {
    const bool is_runner = event_.point == Point::vacate ? moment_.state.threads[event_.thread].task == event_.task
                                                         : trace::is_within(event_.path, Method::requeue);
    const auto card = is_runner ? canvas_.place_of(Target::Kind::thread, event_.thread) : std::nullopt;
    if (!card) return std::nullopt;
    const Rect node = tree_.node(0);
    return Rect::around({card->right() - node.w / 2, card->centre().y}, node.w, node.h);
  }

  void travel(const Rect& from, const Rect& to) {
    if (moment_.progress < 1) fly(event_.task, from, to, Emphasis::held);
  }

  Rect beside(std::uint32_t hole) const {
    const Rect node = tree_.node(hole);
    Rect place;
    // Try smaller sizes if the key does not fit near the hole; as a last resort, use the top left corner.
    for (const float scale : {1.F, 0.8F, 0.62F}) {
      const Rect wanted =
          with_tag(Rect::around(node.centre(), std::max(node.w * scale, 2.6F), std::max(node.h * scale, 1.F)));
      const auto found = space_.nearest({wanted.w, wanted.h}, wanted);
      place = found.value_or(Rect{tree_.area().x, tree_.area().y, wanted.w, wanted.h});
      if (found) break;
    }
    place.cut_top(tag_height);
    return place;
  }

  void tag(const Rect& key, std::string_view word) {
    // The tag stays left of the task's badge, on an opaque patch that hides any tree edge beneath it.
    const Style style{canvas_.theme.accent.strong, 1, Face::bold, Align::centre};
    const Rect room = with_tag(key).cut_top(tag_height).inset(0, 0.07F);
    const float width = std::min(canvas_.width(words::text(word), style) + 0.1F, room.w - 0.25F);
    const Rect place{std::min(room.centre().x - width / 2, room.right() - 0.8F - width), room.y, width, room.h};
    canvas_.box(place, 0, canvas_.theme.paper);
    canvas_.label(place, words::text(word), style);
  }

  void hold(const Rect& key, std::uint32_t hole) {
    const Rect node = tree_.node(hole);
    const Vec from = border_towards(key, node.centre());
    const Vec to = border_towards(node, key.centre());
    if (tree_.shows(hole) && (to - from).length() > 1.2F)
      canvas_.dashed_line(from, to, {canvas_.theme.accent.strong, 0.07F});
    draw_entry(canvas_, key, moment_.state.heap.key, moment_, Emphasis::held);
    tag(key, "heap.key");
    canvas_.explain(key, "key");
  }

  void fly(trace::TaskId task, const Rect& from, const Rect& to, Emphasis emphasis, float hop = 0) {
    const float rise = hop * std::sin(moment_.eased() * std::numbers::pi_v<float>);
    draw_entry(canvas_, mix(from, to, moment_.eased()).moved({0, -rise}), task, moment_, emphasis);
  }

  /// Animates an entry leaving slot `from`, in the array and in the tree, wherever that slot is visible.
  void lift(trace::TaskId task, std::uint32_t from, Emphasis emphasis) {
    const Rect place = beside(event_.hole());
    if (moment_.progress < 1) {
      if (const auto cell = array_.find(from)) fly(task, *cell, place, emphasis);
      if (tree_.shows(from)) fly(task, tree_.node(from), place, emphasis);
    } else if (emphasis == Emphasis::held) {
      hold(place, event_.hole());
    } else {
      draw_entry(canvas_, place, task, moment_, emphasis);
      tag(place, "heap.leaves");
    }
  }

  void move(trace::TaskId task) {
    hold(mix(beside(event_.hole()), beside(event_.partner()), moment_.eased()), event_.partner());
    if (moment_.progress >= 1) return;
    if (tree_.shows(event_.hole()))
      fly(task, tree_.node(event_.partner()), tree_.node(event_.hole()), Emphasis::chosen);
    const auto from = array_.find(event_.partner());
    const auto to = array_.find(event_.hole());
    if (from && to) fly(task, *from, *to, Emphasis::chosen, hop_between(*from, *to));
  }

  /// How high a moving entry arcs to clear the array cells in between, without hitting the tree above.
  float hop_between(const Rect& from, const Rect& to) const {
    constexpr float clearance = 0.15F;
    return std::clamp(std::min(from.y, to.y) - space_.lowest_blocked() - clearance, 0.F, from.h * 1.1F);
  }

  void settle(trace::TaskId task) {
    if (moment_.progress >= 1) return;
    const Rect place = beside(event_.hole());
    if (const auto cell = array_.find(event_.hole())) fly(task, place, *cell, Emphasis::held);
    if (tree_.shows(event_.hole())) fly(task, place, tree_.node(event_.hole()), Emphasis::held);
  }

  void compare(const words::Comparison& pair) {
    const auto [first, second] = moment_.naming().keys(pair.first, pair.second);
    const words::Blanks blanks{{"first", first},
                               {"second", second},
                               {"earlier", moment_.naming().label(pair.first)},
                               {"k", event_.hole()},
                               {"other", event_.partner()},
                               {"left", 2 * event_.hole() + 1},
                               {"right", 2 * event_.hole() + 2}};
    const bool breaks_ties = !moment_.scenario.without.has(Rule::sequence_tie_break);
    note(words::text(pair.is_overflow ? "heap.overflow"
                     : !pair.is_tie   ? "heap.less"
                     : breaks_ties    ? "heap.tie"
                                      : "heap.unbroken_tie",
                     blanks),
         event_.partner(), true);
    const bool is_only_child = 2 * event_.hole() + 2 == moment_.state.heap.slots.size();
    std::string_view sum = is_only_child ? "heap.only_child" : "heap.child";
    if (event_.point == Point::compare_parent) sum = "heap.parent";
    if (event_.point == Point::compare_children) sum = "heap.children";
    note(words::text(sum, blanks), event_.hole(), false);
  }

  void note(const std::string& text, std::uint32_t near, bool is_pill) {
    const float scale = std::clamp(tree_.node(near).h / 3, 1.F, 1.3F);
    const Style style{canvas_.theme.accent.strong, (is_pill ? 1.15F : 1.F) * scale, is_pill ? Face::bold : Face::mono,
                      Align::centre};
    const Vec size{canvas_.width(text, style) + (is_pill ? 1.2F : 0.2F), style.size * (is_pill ? 1.55F : 1.2F)};
    const auto place = space_.nearest(size, tree_.node(near));
    if (!place) return;
    canvas_.box(*place, is_pill ? size.y / 2 : 0.2F, is_pill ? canvas_.theme.accent.soft : canvas_.theme.paper);
    canvas_.label(*place, text, style);
    space_.block(*place);
  }

  Canvas& canvas_;
  const TreeLayout& tree_;
  const ArrayLayout& array_;
  const Moment& moment_;
  const trace::Event& event_;
  FreeSpace& space_;
};

}  // namespace

void draw_sift(Canvas& canvas, const TreeLayout& tree, const ArrayLayout& array, const Moment& moment,
               FreeSpace& space) {
  if (moment.event) SiftView{canvas, tree, array, moment, space}.draw();
}

}  // namespace heapbeat::scene
