#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>
#include <utility>

#include "scene/shapes.hpp"

struct GLFWwindow;

namespace heapbeat::app {

/// `code` is a GLFW key; for a key that prints a character, the one that it prints on the user's layout.
struct KeyPress {
  int code = 0;
  bool ctrl = false;
  bool shift = false;

  bool operator==(const KeyPress&) const = default;
};

/// The window, its OpenGL context and Dear ImGui's.
class Window {
 public:
  /// Throws if there is no display, or no OpenGL 3.3 on it.
  Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// Sleeps until there is input or the time is up. Returns whether there is.
  bool wait(double seconds);

  /// Gives Dear ImGui the next key, and returns it if it was a press. Dear ImGui 1.86 misses a key that goes down
  /// and up within a frame, so keys queue up and pass one a frame.
  std::optional<KeyPress> pass_key();

  void begin_frame();
  void end_frame(scene::Color background);

  /// In the units of the pointer, of which each has `density` pixels.
  scene::Vec size() const { return size_; }
  float density() const;

  /// The size of text that suits the window, in those units.
  float em() const;

  void set_full_screen(bool on);
  void set_title(const std::string& title);
  std::optional<std::string> take_dropped_file() { return std::exchange(dropped_file_, std::nullopt); }
  bool take_close_request();

 private:
  struct KeyEvent {
    int key = 0;
    int scancode = 0;
    int action = 0;
    int modifiers = 0;
    unsigned character = 0;  // if it is text that was typed
  };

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
  std::deque<KeyEvent> keys_;
  std::optional<std::string> dropped_file_;
  bool has_input_ = true;
};

}  // namespace heapbeat::app
