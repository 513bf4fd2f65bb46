#pragma once

#include <string>

#include "lessons/lessons.hpp"

namespace heapbeat::exports {

/// What the page needs in order to open on this source, as JSON that is safe inside a script element: the `lesson`, if
/// it is one as the course opens it, or else a `name` and a `text`.
std::string opening_of(const lessons::Source& source);

/// The name under which the page opens a text from outside. No such text can pass for a built-in one.
std::string outside_name(const std::string& name);

}  // namespace heapbeat::exports
