#include "app/backend/window.hpp"

#include <cmath>

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "app/backend/gl.hpp"
#include "app/backend/imgui_version.hpp"

namespace heapbeat::app {

Window::Window() {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  io.ConfigInputTextCursorBlink = false;  // blinking would need constant redrawing
  turn_off_extras();
}

Window::~Window() { ImGui::DestroyContext(); }

void Window::begin_frame() {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
}

void Window::end_frame(scene::Color background) {
  ImGui::Render();
  const auto pixels = [this](float units) { return static_cast<int>(std::lround(units * density)); };
  glViewport(0, 0, pixels(size.x), pixels(size.y));
  const auto channel = [](std::uint8_t value) { return static_cast<float>(value) / 255; };
  glClearColor(channel(background.red), channel(background.green), channel(background.blue), 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace heapbeat::app
