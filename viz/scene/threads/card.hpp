#pragma once

#include "scene/drawing/canvas.hpp"
#include "scene/drawing/icons.hpp"
#include "scene/moment.hpp"
#include "words/roles.hpp"

namespace heapbeat::scene {

/// A card of this height has the reason on a line of its own.
inline constexpr float tall_card = 2.7F;

struct RoleLook {
  Icon icon;
  Tint tint;
};

RoleLook look_of(words::Role role, const Theme& theme);

/// Draws a thread's name and role, the task that it holds, and as much of the reason for its role as fits.
void draw_thread_card(Canvas& canvas, const Rect& card, trace::Slot slot, const Moment& moment);

}  // namespace heapbeat::scene
