#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>

#include "app/backend/keyboard.hpp"
#include "scene/drawing/shapes.hpp"

struct GLFWwindow;

namespace heapbeat::app {

/// The window, its OpenGL context and Dear ImGui's.
class Window {
 public:
  /// Throws if there is no display, or no OpenGL 3.3 on it.
  Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  static bool has_display();

  /// Sleeps until there is input or the time is up. Returns whether there is.
  bool wait(double seconds);

  Keyboard& keyboard() { return keyboard_; }

  void begin_frame();
  void end_frame(scene::Color background);

  /// In the units of the pointer, of which each has `density` pixels.
  scene::Vec size() const { return size_; }
  float density() const;

  /// The size of text that suits the window, in those units.
  float em() const;

  void set_full_screen(bool on);
  void set_title(const std::string& title);
  bool has_dropped_file() const { return dropped_file_.has_value(); }
  std::optional<std::string> take_dropped_file() { return std::exchange(dropped_file_, std::nullopt); }
  bool take_close_request();

 private:
  static Window& of(GLFWwindow* handle);
  void listen();

  /// Only when the size changes, since each question is a round trip to the display server.
  void measure();

  GLFWwindow* handle_ = nullptr;
  scene::Vec size_;
  int pixel_width_ = 0;
  int pixel_height_ = 0;
  std::string title_;
  std::optional<std::array<int, 4>> windowed_place_;  // while it fills the screen
  Keyboard keyboard_;
  std::optional<std::string> dropped_file_;
  bool has_input_ = true;
};

}  // namespace heapbeat::app
