#pragma once

#include <cstdint>

#include "scene/drawing/canvas.hpp"
#include "scene/moment.hpp"

namespace heapbeat::scene {

enum class Emphasis : std::uint8_t {
  none,
  noticed,  // the child that lost the comparison between two siblings
  chosen,   // what the step is about
  held,     // the entry that a sift holds outside the array (`key` in the code)
  wrong,    // it breaks an invariant
  hovered,
  related,  // the parent or a child of the hovered entry, or a possible quiz answer
};

/// How to highlight the slot at this index, given the current step and the hovered slot.
Emphasis emphasis_of(std::uint32_t index, const Moment& moment, std::uint32_t hovered);

/// Draws a task's box for the tree or the array: its key, its label, and a badge if it is periodic or cancelled.
void draw_entry(Canvas& canvas, const Rect& rect, trace::TaskId task, const Moment& moment, Emphasis emphasis);

void draw_hole(Canvas& canvas, const Rect& rect, bool is_named);

/// The box width that the scenario's task names need. It is constant during a run, so that boxes do not resize.
float label_room(Canvas& canvas, const format::Scenario& scenario);

}  // namespace heapbeat::scene
