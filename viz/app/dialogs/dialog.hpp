#pragma once

#include <optional>
#include <string>
#include <utility>

#include "app/backend/keyboard.hpp"
#include "app/widgets.hpp"

namespace heapbeat::app {

struct AppState;

/// A modal window. One is open at a time, and Escape closes it.
class Dialog {
 public:
  /// The size is in ems; a height of 0 fits the content.
  Dialog(std::string its_title, scene::Vec its_size) : title{std::move(its_title)}, size{its_size} {}
  virtual ~Dialog() = default;

  /// Draws the content. Returns false to close the dialog.
  virtual bool draw(Widgets& widgets, AppState& app) = 0;

  /// Whether the dialog shows work in progress, and so must be redrawn even without input.
  virtual bool is_busy() const { return false; }

  const std::string title;
  const scene::Vec size;
};

/// Opens, draws and closes the app's dialog.
void draw_dialog(Widgets& widgets, AppState& app, const std::optional<KeyPress>& key);

/// Focuses the item just drawn if the dialog is opening, so that Enter presses it.
void focus_on_opening();

}  // namespace heapbeat::app
