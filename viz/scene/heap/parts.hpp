#pragma once

// The parts of the heap panel, back to front.

#include "scene/drawing/canvas.hpp"
#include "scene/heap/array_layout.hpp"
#include "scene/heap/free_space.hpp"
#include "scene/heap/tree_layout.hpp"
#include "scene/moment.hpp"
#include "scene/view.hpp"

namespace heapbeat::scene {

/// Marks what it draws as taken in `space`, so that `draw_sift` can place its notes around the tree.
void draw_tree(Canvas& canvas, const TreeLayout& tree, const Moment& moment, const View& view, FreeSpace& space);
void draw_array(Canvas& canvas, const ArrayLayout& array, const Moment& moment, const View& view);

/// Draws a sift in progress: the key that it holds, the current comparison, and any entry that is moving.
void draw_sift(Canvas& canvas, const TreeLayout& tree, const ArrayLayout& array, const Moment& moment,
               FreeSpace& space);

/// The slot that an entry is still moving into, which is drawn as a hole until it arrives; or `no_index`.
inline std::uint32_t awaited_index(const Moment& moment) {
  const bool lands = moment.is(Point::move_parent_down) || moment.is(Point::move_child_up) || moment.is(Point::settle);
  return lands && moment.progress < 1 ? moment.event->hole() : no_index;
}

}  // namespace heapbeat::scene
