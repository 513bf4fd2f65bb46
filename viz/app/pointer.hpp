#pragma once

#include "app/desk.hpp"
#include "app/widgets.hpp"
#include "scene/moment.hpp"
#include "scene/shapes.hpp"

namespace heapbeat::app {

/// Lets the pointer act on the picture: hovering, clicking, zooming and panning. `em` is the scene's.
void follow_pointer(Widgets& widgets, Desk& desk, const scene::Scene& scene, const scene::Moment& moment, float em);

}  // namespace heapbeat::app
