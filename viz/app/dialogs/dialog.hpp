#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/backend/keyboard.hpp"
#include "app/widgets.hpp"

namespace heapbeat::app {

struct AppState;

/// A modal window. One is open at a time, and Escape closes it.
struct Dialog {
  std::string title;
  scene::Vec size;                                // in ems; a height of 0 fits the content
  std::function<bool(Widgets&, AppState&)> draw;  // draws the content, and returns false to close the dialog
  bool is_busy = false;        // it shows work in progress, and so must be redrawn even without input
  std::function<bool()> work;  // gives its own job a slice of time, and returns whether that wants more
};

/// Opens, draws and closes the app's dialog.
void draw_dialog(Widgets& widgets, AppState& app, const std::optional<KeyPress>& key);

/// Focuses the item just drawn if the dialog is opening, so that Enter presses it.
void focus_on_opening();

}  // namespace heapbeat::app
