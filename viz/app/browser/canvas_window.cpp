#include "app/browser/canvas_window.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <emscripten/html5.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>
#include <nlohmann/json.hpp>

#include "app/backend/gl.hpp"
#include "app/backend/imgui_version.hpp"
#include "scene/picture.hpp"
#include "support/utf8.hpp"

namespace heapbeat::app {
namespace {

std::string pasted_text;
std::optional<std::string> copied_text;

/// In CSS pixels. Where the whole picture would need smaller text than this, as on a phone, it gives up panels instead.
float readable_em(scene::Vec size) {
  const float least = size.y > size.x ? std::clamp(size.x / 24, 12.F, 18.F) : 12;
  return std::max(least, scene::em_for(size.x, size.y));
}

}  // namespace

CanvasWindow::CanvasWindow() {
  EmscriptenWebGLContextAttributes wanted;
  emscripten_webgl_init_context_attributes(&wanted);
  wanted.majorVersion = 2;
  wanted.alpha = wanted.depth = wanted.antialias = wanted.enableExtensionsByDefault = false;
  const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("canvas", &wanted);
  if (context == 0) throw std::runtime_error{"no WebGL 2"};
  emscripten_webgl_make_context_current(context);
  ImGui_ImplOpenGL3_Init("#version 300 es");
  connect_clipboard(
      {.paste = [] { return pasted_text.c_str(); }, .copy = [](const char* text) { copied_text = text; }});
}

void CanvasWindow::take(const nlohmann::json& event) {
  ImGuiIO& io = ImGui::GetIO();
  const std::string type = event["type"];
  if (type == "size") {
    size = {event["width"], event["height"]};
    density = event["density"];
    // Zooming in makes the page fewer CSS pixels wide, and the text must not shrink with it.
    em = std::min(readable_em(size * event["zoom"].get<float>()), std::max(4.F, size.x / 20));
    io.DisplaySize = {size.x, size.y};
    io.DisplayFramebufferScale = {density, density};
  } else if (type == "move") {
    io.AddMousePosEvent(event["x"], event["y"]);
  } else if (type == "leave") {
    io.AddMousePosEvent(-FLT_MAX, -FLT_MAX);
  } else if (type == "button") {
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, event["is_down"]);
  } else if (type == "wheel") {
    io.AddMouseWheelEvent(event["x"], event["y"]);
  } else if (type == "key") {
    keyboard.note_key(event["code"], event["is_repeat"] ? GLFW_REPEAT : GLFW_PRESS, event["modifiers"]);
    keyboard.note_text(event["text"], event["modifiers"]);
  } else if (type == "modifiers") {
    keyboard.note_modifiers(event["modifiers"]);
  } else if (type == "text") {
    keyboard.note_modifiers(0);
    keyboard.note_text(event["text"], 0);
  } else if (type == "paste") {
    pasted_text = event["text"];
    keyboard.note_key('V', GLFW_PRESS, GLFW_MOD_CONTROL);
    keyboard.note_modifiers(0);
  }
}

std::optional<std::string> CanvasWindow::take_copied() { return std::exchange(copied_text, std::nullopt); }

std::optional<scene::Vec> CanvasWindow::caret() {
  if (!ImGui::GetIO().WantTextInput) return std::nullopt;
  const ImVec2 place = ImGui::GetCurrentContext()->PlatformImeData.InputPos;
  return scene::Vec{place.x, place.y};
}

}  // namespace heapbeat::app
