#include "app/backend/window.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>
#include <utility>

#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include "app/backend/gl.hpp"
#include "app/backend/imgui_version.hpp"
#include "app/desktop/input_method.hpp"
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

}  // namespace

Window::Window() : handle_{create_window()} {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  io.ConfigInputTextCursorBlink = false;  // blinking would need constant redrawing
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

bool Window::has_display() { return start_glfw(); }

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

  // Dear ImGui's callbacks forward to those set above. The ones set after this call replace Dear ImGui's.
  ImGui_ImplGlfw_InitForOpenGL(handle_, true);
  ImGui_ImplOpenGL3_Init("#version 330 core");
  glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int scancode, int action, int modifiers) {
    of(handle).keyboard_.note_key(key, scancode, action, modifiers);
  });
  // Unlike the plain callback for characters, this one also tells what a key types while Ctrl is down.
  glfwSetCharCallback(handle_, nullptr);
  glfwSetCharModsCallback(handle_, [](GLFWwindow* handle, unsigned character, int modifiers) {
    of(handle).keyboard_.note_character(character, modifiers);
  });
  connect_clipboard();
  hold_back_keys();
}

bool Window::wait(double seconds) {
  if (seconds > 0 && !keyboard_.has_input() && !has_input_) {
    glfwWaitEventsTimeout(seconds);
  } else {
    glfwPollEvents();
  }
  release_held_keys();
  return std::exchange(has_input_, false) || keyboard_.has_input();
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
