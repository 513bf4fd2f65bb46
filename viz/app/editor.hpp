#pragma once

#include <optional>
#include <string>

#include "app/app_state.hpp"
#include "app/typing_aids.hpp"
#include "app/widgets.hpp"

namespace heapbeat::app {

/// The scenario's text beside the picture. Each change is played at once. Dear ImGui's text field goes over all of its
/// text in every frame, so a long text is shown one part at a time.
class Editor {
 public:
  /// The rectangle is in the window's units.
  void draw(Widgets& widgets, AppState& app, const scene::Rect& rect, const std::optional<KeyPress>& key);

  /// It takes the keyboard when it is next drawn.
  void note_closed() { was_open_ = is_typing_ = false; }

 private:
  void draw_text(Widgets& widgets, AppState& app, float height, const std::optional<KeyPress>& key);

  /// Called by the text field in every frame in which it has the keyboard.
  void assist(ImGuiInputTextCallbackData& field, const std::optional<KeyPress>& key);

  /// Dear ImGui draws its text in one colour, so the field's own is transparent and this draws over it.
  void draw_colored_text(Widgets& widgets, ImVec2 origin, int first_row, int rows, bool has_cursor) const;

  void show_part(Widgets& widgets, std::size_t begin);
  void draw_part_buttons(Widgets& widgets);
  bool is_in_parts() const { return part_begin_ > 0 || part_end_ < known_->size(); }

  SharedText known_;  // the document's text when it was last looked at
  std::size_t part_begin_ = 0;
  std::size_t part_end_ = 0;
  int lines_before_ = 0;  // the part
  std::string narrow_;    // the part, with stand-ins
  bool is_read_only_ = false;
  bool is_typing_ = false;  // it has the keyboard, or is to get it back after a dialog or a reload
  bool has_lost_keyboard_ = false;
  std::size_t cursor_ = 0;   // in `narrow_`
  Completions completions_;  // at the cursor
  int marked_line_ = 0;
  bool was_open_ = false;
};

}  // namespace heapbeat::app
