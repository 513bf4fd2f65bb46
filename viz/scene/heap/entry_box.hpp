#pragma once

#include <cstdint>

#include "scene/drawing/canvas.hpp"
#include "scene/moment.hpp"

namespace heapbeat::scene {

enum class Emphasis : std::uint8_t {
  none,
  noticed,  // part of the step
  chosen,   // what the step is about
  held,     // the key of a sift
  wrong,    // it breaks an invariant
  hovered,
  related,  // the parent or a child of the hovered entry
};

/// How the step and the pointer light up the slot at this index.
Emphasis emphasis_of(std::uint32_t index, const Moment& moment, std::uint32_t hovered);

/// A task as tree and array both show it: its key, its label and its marks.
void draw_entry(Canvas& canvas, const Rect& rect, trace::TaskId task, const Moment& moment, Emphasis emphasis);

void draw_hole(Canvas& canvas, const Rect& rect, bool is_named);

/// The width at which the scenario's labels fit a box. It is the same all through a run, so that boxes keep still.
float label_room(Canvas& canvas, const format::Scenario& scenario);

}  // namespace heapbeat::scene
