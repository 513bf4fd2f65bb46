#pragma once

// What differs between versions of Dear ImGui: textures and fonts.

#include <set>
#include <string_view>

#include <imgui.h>

#include "scene/fonts.hpp"

namespace heapbeat::app {

void push_texture(ImDrawList& list, unsigned texture);
void pop_texture(ImDrawList& list);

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
