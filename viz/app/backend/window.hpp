#pragma once

#include "app/backend/keyboard.hpp"
#include "scene/drawing/shapes.hpp"

namespace heapbeat::app {

/// Where the app draws, with Dear ImGui and OpenGL. Each platform derives its own, and keeps these fields current.
class Window {
 public:
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  virtual ~Window();

  virtual void begin_frame();
  virtual void end_frame(scene::Color background);

  Keyboard keyboard;
  scene::Vec size;    // in window units, which mouse positions use too
  float density = 1;  // pixels to a window unit
  float em = 1;       // the text size that suits the window, in window units

 protected:
  /// Makes the Dear ImGui context.
  Window();
};

}  // namespace heapbeat::app
