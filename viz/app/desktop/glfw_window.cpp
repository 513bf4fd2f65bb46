#include "app/desktop/glfw_window.hpp"

#include <algorithm>
#include <cctype>
#include <span>
#include <stdexcept>
#include <utility>

#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include "app/backend/gl.hpp"
#include "app/backend/imgui_version.hpp"
#include "app/desktop/glfw_start.hpp"
#include "app/desktop/input_method.hpp"
#include "scene/picture.hpp"
#include "support/utf8.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

[[noreturn]] void refuse_to_open() {
  const char* cause = nullptr;
  glfwGetError(&cause);
  const std::string message = words::text("window.no_display", {{"cause", cause ? cause : "OpenGL 3.3"}});
  glfwTerminate();
  throw std::runtime_error{message};
}

GLFWwindow* create_window() {
  if (!start_glfw()) refuse_to_open();
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);  // the projector keeps the picture while one works on the laptop
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "heapbeat");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "heapbeat");

  // Five sixths of the screen, but at least 1280 x 720 as far as the screen allows.
  int width = 1280;
  int height = 720;
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
    int screen_width = 0;
    int screen_height = 0;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &screen_width, &screen_height);
    width = std::max(std::min(width, screen_width), screen_width * 5 / 6);
    height = std::max(std::min(height, screen_height), screen_height * 5 / 6);
  }
  GLFWwindow* handle = glfwCreateWindow(width, height, "heapbeat", nullptr, nullptr);
  if (!handle) refuse_to_open();
  glfwMakeContextCurrent(handle);
  if (!load_gl()) refuse_to_open();
  glfwSwapInterval(1);
  return handle;
}

/// The monitor that contains this point. In a lecture room, that is often the projector and not the primary monitor.
GLFWmonitor* monitor_at(int x, int y) {
  int count = 0;
  GLFWmonitor** monitors = glfwGetMonitors(&count);
  for (GLFWmonitor* monitor : std::span{monitors, static_cast<std::size_t>(count)}) {
    int left = 0;
    int top = 0;
    glfwGetMonitorPos(monitor, &left, &top);
    const GLFWvidmode& mode = *glfwGetVideoMode(monitor);
    if (x >= left && x < left + mode.width && y >= top && y < top + mode.height) return monitor;
  }
  return glfwGetPrimaryMonitor();
}

/// The key's code on the user's layout. A key that prints no ASCII character keeps its code from the US layout.
int printed_code(int key, int scancode) {
  if (key == GLFW_KEY_KP_ENTER) return GLFW_KEY_ENTER;
  const bool is_digit = key >= GLFW_KEY_0 && key <= GLFW_KEY_9;  // some layouts print digits only with Shift
  const char* name = is_digit || is_keypad_digit(key) ? nullptr : glfwGetKeyName(key, scancode);
  return name && name[0] > ' ' && name[1] == '\0' ? std::toupper(name[0]) : key;
}

}  // namespace

GlfwWindow::GlfwWindow() : handle_{create_window()} {
  listen();
  measure();
}

GlfwWindow::~GlfwWindow() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  glfwTerminate();
}

bool GlfwWindow::has_display() { return start_glfw(); }

GlfwWindow& GlfwWindow::of(GLFWwindow* handle) { return *static_cast<GlfwWindow*>(glfwGetWindowUserPointer(handle)); }

void GlfwWindow::listen() {
  glfwSetWindowUserPointer(handle_, this);
  const auto stir = [](GLFWwindow* handle, auto... /*details*/) { of(handle).has_input_ = true; };
  glfwSetCursorPosCallback(handle_, stir);
  glfwSetCursorEnterCallback(handle_, stir);
  glfwSetMouseButtonCallback(handle_, stir);
  glfwSetScrollCallback(handle_, stir);
  glfwSetWindowFocusCallback(handle_, stir);
  glfwSetWindowRefreshCallback(handle_, stir);
  const auto remeasure = [](GLFWwindow* handle, int /*width*/, int /*height*/) { of(handle).measure(); };
  glfwSetFramebufferSizeCallback(handle_, remeasure);
  glfwSetWindowSizeCallback(handle_, remeasure);
  glfwSetWindowCloseCallback(handle_, stir);
  glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
    if (count > 0) of(handle).dropped_file_ = paths[0];
    of(handle).has_input_ = true;
  });

  // Dear ImGui's callbacks forward to those set above. The ones set after this call replace Dear ImGui's.
  ImGui_ImplGlfw_InitForOpenGL(handle_, true);
  ImGui_ImplOpenGL3_Init("#version 330 core");
  glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int scancode, int action, int modifiers) {
    of(handle).keyboard.note_key(printed_code(key, scancode), action, modifiers);
  });
  // Unlike the plain callback for characters, this one also tells what a key types while Ctrl is down.
  glfwSetCharCallback(handle_, nullptr);
  glfwSetCharModsCallback(handle_, [](GLFWwindow* handle, unsigned character, int modifiers) {
    of(handle).keyboard.note_text(character_text(character), modifiers);
  });
  connect_clipboard({.paste = [] { return glfwGetClipboardString(nullptr); },
                     .copy = [](const char* text) { glfwSetClipboardString(nullptr, text); }});
  hold_back_keys();
}

bool GlfwWindow::wait(double seconds) {
  if (seconds > 0 && !keyboard.has_input() && !has_input_) {
    glfwWaitEventsTimeout(seconds);
  } else {
    glfwPollEvents();
  }
  release_held_keys();
  return std::exchange(has_input_, false) || keyboard.has_input();
}

void GlfwWindow::begin_frame() {
  ImGui_ImplGlfw_NewFrame();
  Window::begin_frame();
}

void GlfwWindow::end_frame(scene::Color background) {
  Window::end_frame(background);
  glfwSwapBuffers(handle_);
}

void GlfwWindow::measure() {
  int width = 0;
  int height = 0;
  int pixel_width = 0;
  glfwGetWindowSize(handle_, &width, &height);
  glfwGetFramebufferSize(handle_, &pixel_width, nullptr);
  size = {static_cast<float>(width), static_cast<float>(height)};
  density = pixel_width > 0 && width > 0 ? static_cast<float>(pixel_width) / size.x : 1;
  em = std::max(4.F, scene::em_for(size.x, size.y));
  has_input_ = true;
}

void GlfwWindow::set_full_screen(bool on) {
  if (on == windowed_place_.has_value()) return;
  if (!on) {
    const auto [x, y, width, height] = *std::exchange(windowed_place_, std::nullopt);
    return glfwSetWindowMonitor(handle_, nullptr, x, y, width, height, GLFW_DONT_CARE);
  }
  auto& [x, y, width, height] = windowed_place_.emplace();
  glfwGetWindowPos(handle_, &x, &y);
  glfwGetWindowSize(handle_, &width, &height);
  GLFWmonitor* monitor = monitor_at(x + width / 2, y + height / 2);
  if (!monitor) return;
  const GLFWvidmode& mode = *glfwGetVideoMode(monitor);
  glfwSetWindowMonitor(handle_, monitor, 0, 0, mode.width, mode.height, mode.refreshRate);
}

void GlfwWindow::set_title(const std::string& title) {
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(handle_, title.c_str());
}

bool GlfwWindow::take_close_request() {
  const bool is_asked = glfwWindowShouldClose(handle_) == GLFW_TRUE;
  glfwSetWindowShouldClose(handle_, GLFW_FALSE);
  return is_asked;
}

}  // namespace heapbeat::app
