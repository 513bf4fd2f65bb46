#pragma once

#include "app/app_state.hpp"
#include "app/widgets.hpp"
#include "scene/drawing/shapes.hpp"
#include "scene/panels.hpp"

namespace heapbeat::app {

/// Lets the pointer act on the picture: hovering, clicking, zooming and panning. `moment` is the one that it is over.
void follow_pointer(Widgets& widgets, AppState& app, const scene::Scene& scene, const scene::Moment& moment,
                    const scene::TimeAxis& axis);

}  // namespace heapbeat::app
