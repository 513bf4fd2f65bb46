#pragma once

// What differs between versions of Dear ImGui: textures, keys, focus and fonts.

#include <deque>
#include <set>
#include <string_view>
#include <vector>

#include <imgui.h>

#include "scene/fonts.hpp"

struct GLFWwindow;

namespace heapbeat::app {

/// Turns off the shortcuts and overlays that newer versions bring.
void turn_off_extras();
/// Sets the colours that only newer versions have from those that all have.
void derive_newer_colors(ImGuiStyle& style);

void push_texture(ImDrawList& list, unsigned texture);
void pop_texture(ImDrawList& list);

/// Hands over a GLFW key event that may have waited in a queue. `printed` is the key on the user's layout.
void send_key(GLFWwindow* window, int key, int printed, int action, int modifiers);

/// Stops a window that is opening from choosing another item to focus.
void keep_and_show_focus();
/// For Enter, which some versions leave to the caller.
void press_focused_item();
/// Takes the keyboard from a text field, which then leaves its string alone.
void stop_typing();

/// The fonts of the widgets. Only the characters in use are baked: all of Chinese would take seconds.
class WidgetFonts {
 public:
  explicit WidgetFonts(scene::Fonts& fonts);

  /// From the next frame on, the text's characters can be shown.
  void need(std::string_view text);
  bool is_stale() const { return is_stale_; }

  /// Between frames. Sizes are ems in the window's units.
  void prepare(float em, float mono_em, float density);

  void push_mono() const;

 private:
  ImFont* add(scene::Face face, float em_pixels);

  scene::Fonts& fonts_;
  std::set<ImWchar> characters_;
  std::deque<std::vector<ImWchar>> ranges_;  // the atlas points into these
  ImFont* mono_ = nullptr;
  float em_pixels_ = 0;
  float mono_pixels_ = 0;
  bool is_stale_ = true;
};

}  // namespace heapbeat::app
