#include "app/imgui_version.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include <freetype/freetype.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include "app/gl.hpp"
#include "format/utf8.hpp"

#if IMGUI_VERSION_NUM >= 19200
// The back end exports this for callers like us, but keeps it out of its header.
ImGuiKey ImGui_ImplGlfw_KeyToImGuiKey(int keycode, int scancode);
#elif IMGUI_VERSION_NUM >= 18700
#error "heapbeat needs Dear ImGui 1.86, or 1.92 or later; docs/install.md has a route through conda"
#endif

namespace heapbeat::app {

#if IMGUI_VERSION_NUM >= 19200

void turn_off_extras() {
  ImGui::GetIO().ConfigDebugHighlightIdConflicts = false;
  ImGuiContext& context = *ImGui::GetCurrentContext();
  context.ConfigNavWindowingKeyNext = context.ConfigNavWindowingKeyPrev = ImGuiKey_None;
}

void derive_newer_colors(ImGuiStyle& style) {
  style.Colors[ImGuiCol_InputTextCursor] = style.Colors[ImGuiCol_Text];
#if IMGUI_VERSION_NUM >= 19280
  style.Colors[ImGuiCol_CheckboxSelectedBg] = style.Colors[ImGuiCol_FrameBg];
#endif
}

void push_texture(ImDrawList& list, unsigned texture) { list.PushTexture(ImTextureID{texture}); }
void pop_texture(ImDrawList& list) { list.PopTexture(); }

// The back end's own callback asks which modifiers are down now, not which were down with the key.
void send_key(GLFWwindow* /*window*/, int key, int printed, int action, int modifiers) {
  if (action == GLFW_REPEAT) return;
  ImGuiIO& io = ImGui::GetIO();
  const bool is_down = action == GLFW_PRESS;
  const auto send_modifier = [&](ImGuiKey modifier, int bit, int left, int right) {
    io.AddKeyEvent(modifier, key == left || key == right ? is_down : (modifiers & bit) != 0);
  };
  send_modifier(ImGuiMod_Ctrl, GLFW_MOD_CONTROL, GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL);
  send_modifier(ImGuiMod_Shift, GLFW_MOD_SHIFT, GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT);
  send_modifier(ImGuiMod_Alt, GLFW_MOD_ALT, GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT);
  send_modifier(ImGuiMod_Super, GLFW_MOD_SUPER, GLFW_KEY_LEFT_SUPER, GLFW_KEY_RIGHT_SUPER);
  io.AddKeyEvent(ImGui_ImplGlfw_KeyToImGuiKey(printed, 0), is_down);
}

void keep_and_show_focus() {
  ImGuiContext& context = *ImGui::GetCurrentContext();
  context.NavInitRequest = false;
  context.NavInitResult.ID = 0;
  context.NavCursorVisible = true;
}

void press_focused_item() {
  // Enter is already at work on an item whose focus shows.
  if (!ImGui::GetCurrentContext()->NavCursorVisible) ImGui::ActivateItemByID(ImGui::GetFocusID());
}

void stop_typing() {
  ImGui::ClearActiveID();
  ImGui::GetCurrentContext()->InputTextDeactivatedState.ID = 0;
}

namespace {

void clear_fonts() { ImGui::GetIO().Fonts->ClearFonts(); }

/// Glyphs are baked as they are drawn, at the screen's density.
void use_fonts(ImFont* regular, float density) {
  ImGui::GetStyle().FontSizeBase = regular->LegacySize;
  ImGui::GetStyle().FontScaleMain = 1 / density;
}

void push_font(ImFont* font) { ImGui::PushFont(font, font->LegacySize); }

}  // namespace

#else

void turn_off_extras() {}
void derive_newer_colors(ImGuiStyle& /*style*/) {}

void push_texture(ImDrawList& list, unsigned texture) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how Dear ImGui carries an OpenGL name
  list.PushTextureID(reinterpret_cast<ImTextureID>(std::uintptr_t{texture}));
}
void pop_texture(ImDrawList& list) { list.PopTextureID(); }

void send_key(GLFWwindow* window, int key, int /*printed*/, int action, int modifiers) {
  ImGui_ImplGlfw_KeyCallback(window, key, 0, action, modifiers);
}

void keep_and_show_focus() {
  ImGuiContext& context = *ImGui::GetCurrentContext();
  context.NavInitRequest = false;
  context.NavInitResultId = 0;
  context.NavDisableHighlight = false;
}

void press_focused_item() { ImGui::ActivateItem(ImGui::GetFocusID()); }

void stop_typing() { ImGui::ClearActiveID(); }

namespace {

void clear_fonts() { ImGui::GetIO().Fonts->Clear(); }

void use_fonts(ImFont* /*regular*/, float density) {
  ImGui::GetIO().FontGlobalScale = 1 / density;
  if (ImGui::GetFrameCount() == 0) return;  // the back end makes the first texture
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
}

void push_font(ImFont* font) { ImGui::PushFont(font); }

}  // namespace

#endif

WidgetFonts::WidgetFonts(scene::Fonts& fonts) : fonts_{fonts} {
  for (ImWchar code = ' '; code <= '~'; ++code) characters_.insert(code);
  need("…×−→←");
}

void WidgetFonts::need(std::string_view text) {
  while (!text.empty()) {
    const char32_t code = format::take_character(text).code;
    if (code > '~' && code <= IM_UNICODE_CODEPOINT_MAX)
      is_stale_ |= characters_.insert(static_cast<ImWchar>(code)).second;
  }
}

void WidgetFonts::prepare(float em, float mono_em, float density) {
  const float em_pixels = std::round(em * density);
  const float mono_pixels = std::round(mono_em * density);
  if (!is_stale_ && em_pixels == em_pixels_ && mono_pixels == mono_pixels_) return;
  is_stale_ = false;
  clear_fonts();
  ranges_.clear();
  ImFont* regular = add(scene::Face::regular, em_pixels_ = em_pixels);
  mono_ = add(scene::Face::mono, mono_pixels_ = mono_pixels);
  use_fonts(regular, density);
}

ImFont* WidgetFonts::add(scene::Face face, float em_pixels) {
  std::vector<std::pair<const scene::Fonts::File*, std::vector<ImWchar>*>> parts;
  for (const ImWchar code : characters_) {
    const scene::Fonts::File* file = fonts_.glyph(face, code).file;
    auto part = std::ranges::find(parts, file, [](const auto& it) { return it.first; });
    if (part == parts.end()) part = parts.insert(part, {file, &ranges_.emplace_back()});
    part->second->insert(part->second->end(), {code, code});
  }
  ImFont* font = nullptr;
  for (const auto& [file, ranges] : parts) {
    ranges->push_back(0);
    ImFontConfig config;
    config.MergeMode = font != nullptr;
    config.FontNo = file->index;
    config.OversampleH = 2;
    // Dear ImGui's size is that of a line, not of an em.
    const auto line =
        static_cast<float>(file->face->ascender - file->face->descender) / static_cast<float>(file->face->units_per_EM);
    font = ImGui::GetIO().Fonts->AddFontFromFileTTF(file->path.c_str(), std::round(em_pixels * line), &config,
                                                    ranges->data());
  }
  return font;
}

void WidgetFonts::push_mono() const { push_font(mono_); }

}  // namespace heapbeat::app
