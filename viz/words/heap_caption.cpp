#include "words/caption.hpp"
#include "words/catalogue.hpp"
#include "words/comparison.hpp"

namespace heapbeat::words {
namespace {

std::string_view comparison_key(const trace::Event& event, bool is_tie) {
  if (event.point == Point::compare_children) return is_tie ? "step.compare_children_tie" : "step.compare_children";
  if (event.point == Point::compare_parent) {
    if (event.moves()) return is_tie ? "step.climbs_tie" : "step.climbs";
    return is_tie ? "step.stops_climbing_tie" : "step.stops_climbing";
  }
  if (event.moves()) return is_tie ? "step.sinks_tie" : "step.sinks";
  return is_tie ? "step.stops_sinking_tie" : "step.stops_sinking";
}

std::string comparison_caption(const trace::Event& event, const Naming& naming, const Comparison& pair, Blanks blanks) {
  const auto [first_key, second_key] = naming.keys(pair.first, pair.second);
  const std::string first = naming.entry(pair.first, first_key);
  const std::string second = naming.entry(pair.second, second_key);
  const bool key_is_first = pair.first == naming.state.heap.key;
  blanks.emplace_back("key", key_is_first ? first : second);
  blanks.emplace_back("entry", key_is_first ? second : first);
  blanks.emplace_back("second", second);
  blanks.emplace_back("sooner", text(naming.scenario.is_heap_only ? "word.smaller" : "word.sooner"));
  if (pair.is_overflow) {
    const bool are_both_late = naming.state.tasks[pair.second].due == forever;
    return text(are_both_late ? "step.beyond_clock" : "step.overflow", {{"first", first}, {"second", second}});
  }
  if (pair.is_tie && naming.scenario.without.has(Rule::sequence_tie_break)) {
    return text(event.point == Point::compare_children ? "step.unbroken_tie_of_children" : "step.unbroken_tie", blanks);
  }
  return text(comparison_key(event, pair.is_tie), blanks);
}

std::string_view settle_key(const trace::Event& event, const trace::HeapState& heap) {
  if (trace::innermost(event.path) == Method::sift_up) return event.hole() == 0 ? "step.settle_root" : "step.settle";
  return event.hole() >= heap.slots.size() / 2 ? "step.settle_leaf" : "step.settle";
}

std::string_view move_key(const trace::Event& event, const trace::HeapState& heap) {
  switch (event.point) {
    case Point::grow: return "step.grow";
    case Point::open_hole: return event.hole() == 0 ? "step.open_hole_first" : "step.open_hole";
    case Point::move_parent_down: return "step.move_parent_down";
    case Point::vacate: return event.was_last() ? "step.vacate_last" : "step.vacate";
    case Point::lift_last: return "step.lift_last";
    case Point::move_child_up: return "step.move_child_up";
    case Point::settle: return settle_key(event, heap);
    case Point::lift_again: return "step.lift_again";
    default: return "step.clear";
  }
}

}  // namespace

std::string heap_caption(const trace::Event& event, const Naming& naming) {
  const trace::HeapState& heap = naming.state.heap;
  Blanks blanks{{"k", event.index}, {"other", event.other}};
  if (const auto pair = comparison_of(event, naming.state)) return comparison_caption(event, naming, *pair, blanks);

  if (heap.key != trace::no_task) blanks.emplace_back("key", naming.entry(heap.key));
  if (event.point == Point::vacate) blanks.emplace_back("task", naming.entry(event.task));
  if (event.index < heap.slots.size() && heap.slots[event.index] != trace::no_task) {
    blanks.emplace_back("entry", naming.entry(heap.slots[event.index]));
  }
  const bool has_raced = event.point == Point::open_hole && naming.state.pool != RunState::running &&
                         !trace::is_within(event.path, Method::requeue);
  if (has_raced) blanks.emplace_back("me", naming.thread(event.thread));
  return text(has_raced ? "step.open_hole_stale" : move_key(event, heap), blanks);
}

}  // namespace heapbeat::words
