#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "trace/event.hpp"
#include "trace/state.hpp"

namespace heapbeat::words {

/// The two tasks that the heap compared. `first` is the one that it found should come out first.
struct Comparison {
  trace::TaskId first = trace::no_task;
  trace::TaskId second = trace::no_task;
  bool is_tie = false;       // the due times are equal
  bool is_overflow = false;  // a due time is too late for 64 bits, and the order is not that of the times shown
};

constexpr bool is_comparison(const trace::Event& event) {
  return event.point == Point::compare_parent || event.point == Point::compare_children ||
         event.point == Point::compare_child;
}

constexpr std::uint32_t sibling_of(std::uint32_t index) { return index % 2 == 1 ? index + 1 : index - 1; }

inline std::optional<Comparison> comparison_of(const trace::Event& event, const trace::State& state) {
  const auto in_order = [&](trace::TaskId first, trace::TaskId second, bool as_given) {
    if (!as_given) std::swap(first, second);
    const Nanos first_due = state.tasks[first].due;
    const Nanos second_due = state.tasks[second].due;
    const bool is_overflow = first_due > second_due || first_due == forever;
    return Comparison{first, second, first_due == second_due && !is_overflow, is_overflow};
  };
  const auto& slots = state.heap.slots;
  switch (event.point) {
    case Point::compare_parent: return in_order(state.heap.key, slots[event.partner()], event.moves());
    case Point::compare_child: return in_order(slots[event.partner()], state.heap.key, event.moves());
    case Point::compare_children: return in_order(slots[event.partner()], slots[sibling_of(event.partner())], true);
    default: return std::nullopt;
  }
}

}  // namespace heapbeat::words
