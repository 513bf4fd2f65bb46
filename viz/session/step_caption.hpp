#pragma once

#include "scene/moment.hpp"
#include "session/run.hpp"
#include "trace/cursor.hpp"

namespace heapbeat::session {

/// The caption for the cursor's step. If `is_taught`, the start shows the scenario's goal and the end its takeaway.
scene::Caption step_caption(const Run& run, const trace::Cursor& cursor, bool is_taught);

}  // namespace heapbeat::session
