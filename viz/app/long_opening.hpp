#pragma once

#include "app/backend/window.hpp"
#include "scene/drawing/theme.hpp"
#include "session/session.hpp"

namespace heapbeat::app {

/// Whether reading it takes longer than making the window does.
inline bool is_long(const lessons::Source& source) { return source.text.size() > 500'000; }

/// Reads the scenario on another thread, while the window says so. Throws as the session's constructor does.
session::Session open_in_view(Window& window, const scene::Theme& theme, const lessons::Source& source,
                              bool real_threads);

}  // namespace heapbeat::app
