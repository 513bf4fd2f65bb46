#pragma once

#include <string>

#include "scene/drawing/shapes.hpp"
#include "scene/moment.hpp"

namespace heapbeat::scene {

/// The tooltip text for a target; empty if it has none.
std::string tip_for(const Target& target, const Moment& moment);

}  // namespace heapbeat::scene
