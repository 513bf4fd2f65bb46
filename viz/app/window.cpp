#include "app/window.hpp"

#include <algorithm>
#include <cctype>
#include <span>
#include <stdexcept>
#include <utility>

#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include "app/gl.hpp"
#include "app/imgui_version.hpp"
#include "scene/picture.hpp"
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

  // Most of a large screen, and all of a small one.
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

/// In a lecture room that is often the projector, and not the primary one.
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

int printed_code(int key, int scancode) {
  if (key == GLFW_KEY_KP_ENTER) return GLFW_KEY_ENTER;
  const bool is_digit = key >= GLFW_KEY_0 && key <= GLFW_KEY_9;  // some layouts print digits only with Shift
  const char* name = is_digit ? nullptr : glfwGetKeyName(key, scancode);
  return name && name[0] > ' ' && name[1] == '\0' ? std::toupper(name[0]) : key;
}

}  // namespace

Window::Window() : handle_{create_window()} {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  io.ConfigInputTextCursorBlink = false;  // it would need frames
  turn_off_extras();
  listen();
  measure();
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
  glfwTerminate();
}

Window& Window::of(GLFWwindow* handle) { return *static_cast<Window*>(glfwGetWindowUserPointer(handle)); }

void Window::listen() {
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

  // Dear ImGui chains to the callbacks above; those below replace its own.
  ImGui_ImplGlfw_InitForOpenGL(handle_, true);
  ImGui_ImplOpenGL3_Init("#version 330 core");
  glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int scancode, int action, int modifiers) {
    of(handle).keys_.push_back({key, scancode, action, modifiers});
  });
  glfwSetCharCallback(
      handle_, [](GLFWwindow* handle, unsigned character) { of(handle).keys_.push_back({.character = character}); });
}

bool Window::wait(double seconds) {
  if (seconds > 0 && keys_.empty() && !has_input_) {
    glfwWaitEventsTimeout(seconds);
  } else {
    glfwPollEvents();
  }
  return std::exchange(has_input_, false) || !keys_.empty();
}

std::optional<KeyPress> Window::pass_key() {
  if (keys_.empty()) return std::nullopt;
  const KeyEvent event = keys_.front();
  if (event.character == 0) {
    keys_.pop_front();
    send_key(handle_, event.key, printed_code(event.key, event.scancode), event.action, event.modifiers);
  }
  for (; !keys_.empty() && keys_.front().character != 0; keys_.pop_front()) {
    ImGui_ImplGlfw_CharCallback(handle_, keys_.front().character);
  }
  if (event.character != 0 || event.action == GLFW_RELEASE || (event.modifiers & GLFW_MOD_ALT) != 0)
    return std::nullopt;
  return KeyPress{printed_code(event.key, event.scancode), (event.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0,
                  (event.modifiers & GLFW_MOD_SHIFT) != 0};
}

void Window::begin_frame() {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  ImGui::NewFrame();
}

void Window::end_frame(scene::Color background) {
  ImGui::Render();
  glViewport(0, 0, pixel_width_, pixel_height_);
  const auto channel = [](std::uint8_t value) { return static_cast<float>(value) / 255; };
  glClearColor(channel(background.red), channel(background.green), channel(background.blue), 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  glfwSwapBuffers(handle_);
}

void Window::measure() {
  int width = 0;
  int height = 0;
  glfwGetWindowSize(handle_, &width, &height);
  glfwGetFramebufferSize(handle_, &pixel_width_, &pixel_height_);
  size_ = {static_cast<float>(width), static_cast<float>(height)};
  has_input_ = true;
}

float Window::density() const {
  return pixel_width_ > 0 && size_.x > 0 ? static_cast<float>(pixel_width_) / size_.x : 1;
}

float Window::em() const { return std::max(4.F, scene::em_for(size_.x, size_.y)); }

void Window::set_full_screen(bool on) {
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

void Window::set_title(const std::string& title) {
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(handle_, title.c_str());
}

bool Window::take_close_request() {
  const bool is_asked = glfwWindowShouldClose(handle_) == GLFW_TRUE;
  glfwSetWindowShouldClose(handle_, GLFW_FALSE);
  return is_asked;
}

}  // namespace heapbeat::app
