#pragma once

#include "app/desk.hpp"
#include "app/widgets.hpp"
#include "scene/panels.hpp"
#include "scene/shapes.hpp"

namespace heapbeat::app {

/// Lets the pointer act on the picture: hovering, clicking, zooming and panning. `moment` is the one that it is over.
void follow_pointer(Widgets& widgets, Desk& desk, const scene::Scene& scene, const scene::Moment& moment,
                    const scene::TimeAxis& axis);

}  // namespace heapbeat::app
