#pragma once

#include <optional>
#include <string>

#include "app/desk.hpp"
#include "app/narrow_text.hpp"
#include "app/widgets.hpp"

namespace heapbeat::app {

/// The scenario's text beside the picture. Each change is played at once.
class Editor {
 public:
  /// The rectangle is in the window's units.
  void draw(Widgets& widgets, Desk& desk, const scene::Rect& rect, const std::optional<KeyPress>& key);

  /// It takes the keyboard when it is next drawn.
  void note_closed() { was_open_ = false; }

 private:
  void draw_text(Widgets& widgets, Desk& desk, float height);

  std::string known_;  // the document's text when it was last looked at
  NarrowText text_;
  int marked_line_ = 0;
  bool was_open_ = false;
};

}  // namespace heapbeat::app
