#pragma once

#include "scene/moment.hpp"
#include "session/run.hpp"
#include "trace/cursor.hpp"

namespace heapbeat::session {

/// The step's sentence and its tone. If it `is_taught`, the goal comes first and the takeaway last.
scene::Caption step_caption(const Run& run, const trace::Cursor& cursor, bool is_taught);

}  // namespace heapbeat::session
