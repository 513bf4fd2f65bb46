#pragma once

#include <cstdint>
#include <string>

#include "app/app_state.hpp"
#include "app/widgets.hpp"
#include "scene/drawing/shapes.hpp"

namespace heapbeat::app {

/// What a frame shows, as JSON: each text, widget and target with its place in the window. `--describe` writes it
/// after every frame, which is how the tests see the window.
std::string describe_frame(const AppState& app, const scene::Scene& scene, const Widgets& widgets, float em,
                           std::uint64_t frame, bool is_settled);

}  // namespace heapbeat::app
