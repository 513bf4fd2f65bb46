#pragma once

#include <string>

#include "scene/drawing/shapes.hpp"
#include "scene/moment.hpp"

namespace heapbeat::scene {

/// What to tell a viewer who points at the target; empty if nothing.
std::string tip_for(const Target& target, const Moment& moment);

}  // namespace heapbeat::scene
