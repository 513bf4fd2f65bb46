#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>

#include "app/backend/window.hpp"

struct GLFWwindow;

namespace heapbeat::app {

class GlfwWindow final : public Window {
 public:
  /// Throws if there is no display, or no OpenGL 3.3 on it.
  GlfwWindow();
  ~GlfwWindow() override;

  static bool has_display();

  /// Sleeps until input arrives or the time is up. Returns whether there is input.
  bool wait(double seconds);

  void begin_frame() override;
  void end_frame(scene::Color background) override;

  void set_full_screen(bool on);
  void set_title(const std::string& title);
  std::optional<std::string> take_dropped_file() { return std::exchange(dropped_file_, std::nullopt); }
  bool take_close_request();

 private:
  static GlfwWindow& of(GLFWwindow* handle);
  void listen();

  /// Caches the window's size. It runs only when that changes, since each query is a round trip to the display server.
  void measure();

  GLFWwindow* handle_ = nullptr;
  std::string title_;
  std::optional<std::array<int, 4>> windowed_place_;  // x, y, width and height to restore after full screen
  std::optional<std::string> dropped_file_;
  bool has_input_ = true;
};

}  // namespace heapbeat::app
