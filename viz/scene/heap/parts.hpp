#pragma once

// The parts of the heap panel, back to front.

#include "scene/drawing/canvas.hpp"
#include "scene/heap/array_layout.hpp"
#include "scene/heap/free_space.hpp"
#include "scene/heap/tree_layout.hpp"
#include "scene/moment.hpp"
#include "scene/view.hpp"

namespace heapbeat::scene {

/// Blocks what it draws in `space`.
void draw_tree(Canvas& canvas, const TreeLayout& tree, const Moment& moment, const View& view, FreeSpace& space);
void draw_array(Canvas& canvas, const ArrayLayout& array, const Moment& moment, const View& view);

/// The held key, the comparison, and whatever is on its way.
void draw_sift(Canvas& canvas, const TreeLayout& tree, const ArrayLayout& array, const Moment& moment,
               FreeSpace& space);

/// The index at which the step's entry has yet to arrive, or `no_index`.
inline std::uint32_t awaited_index(const Moment& moment) {
  const bool lands = moment.is(Point::move_parent_down) || moment.is(Point::move_child_up) || moment.is(Point::settle);
  return lands && moment.progress < 1 ? moment.event->hole() : no_index;
}

}  // namespace heapbeat::scene
