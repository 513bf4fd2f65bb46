#pragma once

#include <cstdint>
#include <string>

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

/// The task's label or, if that is wider than `room` at the size of ordinary text, the part of it that tells it from
/// the other tasks. Empty if not even that fits.
std::string name_that_fits(Canvas& canvas, trace::TaskId task, const Moment& moment, float room, Face face);

/// The size that an entry's box needs for all its text to be as large as ordinary text.
struct EntrySize {
  float key_width = 0;    // keys are never rounded or cut, so no box is narrower
  float label_width = 0;  // with room for the scenario's names
  float height = 0;
};

EntrySize entry_size(Canvas& canvas, const Moment& moment, std::size_t characters = 3);

}  // namespace heapbeat::scene
