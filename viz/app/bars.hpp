#pragma once

#include "app/app_state.hpp"
#include "app/widgets.hpp"

namespace heapbeat::app {

/// The height of the top bar and of the transport bar, in ems.
inline constexpr float bar_height = 2.8F;

// Rectangles are in the window's units.

/// Returns the room that is left between the buttons, for the scene's header.
scene::Rect draw_top_bar(Widgets& widgets, AppState& app, const scene::Rect& rect);
void draw_transport_bar(Widgets& widgets, AppState& app, const scene::Rect& rect);

}  // namespace heapbeat::app
