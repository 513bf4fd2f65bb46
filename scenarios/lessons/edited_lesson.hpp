#pragma once

#include "format/scenario.hpp"
#include "lessons/lessons.hpp"

namespace heapbeat::lessons {

/// Loads a scenario that is to be shown. If it has a built-in lesson's name or title but does something else, the
/// text that it still shares with that lesson is marked as outdated, or cleared. Throws a format::LoadError.
format::Scenario load(const Source& source);

}  // namespace heapbeat::lessons
