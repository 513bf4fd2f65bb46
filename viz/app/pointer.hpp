#pragma once

#include "app/app_state.hpp"
#include "app/widgets.hpp"
#include "scene/drawing/shapes.hpp"
#include "scene/panels.hpp"

namespace heapbeat::app {

/// Handles hovering, clicking, zooming and panning on the picture. `moment` is that of the run under the pointer.
void follow_pointer(Widgets& widgets, AppState& app, const scene::Scene& scene, const scene::Moment& moment,
                    const scene::TimeAxis& axis);

}  // namespace heapbeat::app
