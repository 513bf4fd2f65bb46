#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>

#include "app/backend/keyboard.hpp"
#include "scene/drawing/shapes.hpp"

struct GLFWwindow;

namespace heapbeat::app {

/// Owns the window, its OpenGL context and the Dear ImGui context.
class Window {
 public:
  /// Throws if there is no display, or no OpenGL 3.3 on it.
  Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  static bool has_display();

  /// Sleeps until input arrives or the time is up. Returns whether there is input.
  bool wait(double seconds);

  Keyboard& keyboard() { return keyboard_; }

  void begin_frame();
  void end_frame(scene::Color background);

  /// The size in window units, which mouse positions use too. One unit is `density` pixels.
  scene::Vec size() const { return size_; }
  float density() const;

  /// The text size that suits the window's size, in window units.
  float em() const;

  void set_full_screen(bool on);
  void set_title(const std::string& title);
  bool has_dropped_file() const { return dropped_file_.has_value(); }
  std::optional<std::string> take_dropped_file() { return std::exchange(dropped_file_, std::nullopt); }
  bool take_close_request();

 private:
  static Window& of(GLFWwindow* handle);
  void listen();

  /// Caches the window's size. It runs only when that changes, since each query is a round trip to the display server.
  void measure();

  GLFWwindow* handle_ = nullptr;
  scene::Vec size_;
  int pixel_width_ = 0;
  int pixel_height_ = 0;
  std::string title_;
  std::optional<std::array<int, 4>> windowed_place_;  // x, y, width and height to restore after full screen
  Keyboard keyboard_;
  std::optional<std::string> dropped_file_;
  bool has_input_ = true;
};

}  // namespace heapbeat::app
