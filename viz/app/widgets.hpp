#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <imgui.h>

#include "app/backend/widget_fonts.hpp"
#include "scene/drawing/theme.hpp"

namespace heapbeat::app {

/// Dear ImGui's widgets in the theme's colours. Text is shown literally, even if it contains % or ##.
class Widgets {
 public:
  enum class Role : std::uint8_t { text, button, field, other };

  /// A widget that this frame drew, recorded for `--describe` and screen readers. The rectangle is in window units.
  struct Shown {
    std::string text;
    scene::Rect rect;
    Role role = Role::other;
    bool is_on = false;
    bool has_focus = false;
    bool is_in_dialog = false;
  };

  explicit Widgets(scene::Fonts& scene_fonts) : fonts{scene_fonts} {}

  /// Applies the theme and the text sizes. Call it before each frame begins.
  void prepare(const scene::Theme& theme, float em, float mono_em, float density);

  float em() const { return em_; }
  const scene::Theme& theme() const { return *theme_; }
  const std::vector<Shown>& shown() const { return shown_; }

  /// Whether the pointer has been still for long enough to show a tooltip.
  bool has_pointer_rested() const { return has_pointer_rested_; }
  void set_pointer_rested(bool has_rested) { has_pointer_rested_ = has_rested; }

  /// Begins a toolbar: a borderless Dear ImGui window that keyboard navigation skips.
  void begin_bar(const char* id, const scene::Rect& rect) const;
  static void end_bar();

  /// Starts a line of a form with its label, and goes on at `column`, in ems.
  void begin_row(const std::string& label, float column);

  /// In a dialog, starts a new line at the row's column unless this many ems are left. Each widget does so for itself.
  void make_room(float width) const;

  /// Widths are in ems; 0 fits the label.
  bool button(const std::string& label, bool is_on = false, float width = 0);
  float button_width(const std::string& label) const;

  /// A row of a list.
  bool row(int id, const std::string& label, bool is_on = false);

  void text(const std::string& text, scene::Color color = {});

  /// Wraps at `right`, in the window's own units; 0 is its edge.
  void paragraph(const std::string& text, scene::Color color = {}, float right = 0);
  void tooltip(const std::string& text);

  /// Returns whether Enter was pressed in it.
  bool text_field(const std::string& name, std::string& value, float width);

  /// Records the item just drawn in `shown`, and requests the glyphs for its text.
  void note(const std::string& text, Role role, bool is_on = false);

  WidgetFonts fonts;

 private:
  const scene::Theme* theme_ = nullptr;
  float column_ = 0;  // where wrapped widgets start
  float em_ = 0;
  bool has_pointer_rested_ = false;
  std::vector<Shown> shown_;
};

}  // namespace heapbeat::app
