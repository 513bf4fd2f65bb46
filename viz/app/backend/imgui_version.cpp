#include "app/backend/imgui_version.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <utility>

#include <imgui_internal.h>

#include "app/backend/gl.hpp"
#include "app/backend/stand_ins.hpp"

namespace heapbeat::app {

void turn_off_extras() {
#if IMGUI_VERSION_NUM >= 19120
  ImGui::GetIO().ConfigDebugHighlightIdConflicts = false;
#endif
#if IMGUI_VERSION_NUM >= 18900
  ImGuiContext& context = *ImGui::GetCurrentContext();
  context.ConfigNavWindowingKeyNext = context.ConfigNavWindowingKeyPrev = ImGuiKey_None;
#endif
}

void derive_newer_colors([[maybe_unused]] ImGuiStyle& style) {
#if IMGUI_VERSION_NUM >= 19200
  style.Colors[ImGuiCol_InputTextCursor] = style.Colors[ImGuiCol_Text];
#endif
#if IMGUI_VERSION_NUM >= 19280
  style.Colors[ImGuiCol_CheckboxSelectedBg] = style.Colors[ImGuiCol_FrameBg];
#endif
}

#if IMGUI_VERSION_NUM >= 19200

void push_texture(ImDrawList& list, unsigned texture) { list.PushTexture(ImTextureID{texture}); }
void pop_texture(ImDrawList& list) { list.PopTexture(); }

#else

void push_texture(ImDrawList& list, unsigned texture) {
  list.PushTextureID(std::bit_cast<ImTextureID>(std::uintptr_t{texture}));
}
void pop_texture(ImDrawList& list) { list.PopTextureID(); }

#endif

#if IMGUI_VERSION_NUM >= 18900

void send_key(int key, bool is_down) {
  constexpr std::array<std::pair<int, ImGuiKey>, 15> named{{
      {GLFW_KEY_TAB, ImGuiKey_Tab},
      {GLFW_KEY_LEFT, ImGuiKey_LeftArrow},
      {GLFW_KEY_RIGHT, ImGuiKey_RightArrow},
      {GLFW_KEY_UP, ImGuiKey_UpArrow},
      {GLFW_KEY_DOWN, ImGuiKey_DownArrow},
      {GLFW_KEY_PAGE_UP, ImGuiKey_PageUp},
      {GLFW_KEY_PAGE_DOWN, ImGuiKey_PageDown},
      {GLFW_KEY_HOME, ImGuiKey_Home},
      {GLFW_KEY_END, ImGuiKey_End},
      {GLFW_KEY_INSERT, ImGuiKey_Insert},
      {GLFW_KEY_DELETE, ImGuiKey_Delete},
      {GLFW_KEY_BACKSPACE, ImGuiKey_Backspace},
      {GLFW_KEY_SPACE, ImGuiKey_Space},
      {GLFW_KEY_ENTER, ImGuiKey_Enter},
      {GLFW_KEY_ESCAPE, ImGuiKey_Escape},
  }};
  if (key >= 'A' && key <= 'Z') ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(ImGuiKey_A + (key - 'A')), is_down);
  for (const auto& [ours, theirs] : named) {
    if (ours == key) ImGui::GetIO().AddKeyEvent(theirs, is_down);
  }
}

void send_modifiers(int modifiers) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddKeyEvent(ImGuiMod_Ctrl, (modifiers & GLFW_MOD_CONTROL) != 0);
  io.AddKeyEvent(ImGuiMod_Shift, (modifiers & GLFW_MOD_SHIFT) != 0);
  io.AddKeyEvent(ImGuiMod_Alt, (modifiers & GLFW_MOD_ALT) != 0);
  io.AddKeyEvent(ImGuiMod_Super, (modifiers & GLFW_MOD_SUPER) != 0);
}

bool has_queued_input() { return !ImGui::GetCurrentContext()->InputEventsQueue.empty(); }

#else

void send_key(int key, bool is_down) {
  if (key >= 0) ImGui::GetIO().KeysDown[key] = is_down;
}

void send_modifiers(int modifiers) {
  ImGuiIO& io = ImGui::GetIO();
  io.KeyCtrl = (modifiers & GLFW_MOD_CONTROL) != 0;
  io.KeyShift = (modifiers & GLFW_MOD_SHIFT) != 0;
  io.KeyAlt = (modifiers & GLFW_MOD_ALT) != 0;
  io.KeySuper = (modifiers & GLFW_MOD_SUPER) != 0;
}

bool has_queued_input() { return false; }

#endif

void connect_clipboard(Clipboard platforms) {
  static Clipboard clipboard;
  clipboard = platforms;
  const auto paste = [](auto* /*context*/) {
    static std::string narrow;
    const char* text = clipboard.paste();
    narrow = narrowed(text ? text : "");
    if (text && widened(narrow) != text) narrow.clear();  // the stand-ins have run out
    return narrow.c_str();
  };
  const auto copy = [](auto* /*context*/, const char* narrow) { clipboard.copy(widened(narrow).c_str()); };
#if IMGUI_VERSION_NUM >= 19110
  ImGui::GetPlatformIO().Platform_GetClipboardTextFn = paste;
  ImGui::GetPlatformIO().Platform_SetClipboardTextFn = copy;
#else
  ImGui::GetIO().GetClipboardTextFn = paste;
  ImGui::GetIO().SetClipboardTextFn = copy;
#endif
}

void keep_and_show_focus() {
  ImGuiContext& context = *ImGui::GetCurrentContext();
  context.NavInitRequest = false;
#if IMGUI_VERSION_NUM >= 18960
  context.NavInitResult.ID = 0;
#else
  context.NavInitResultId = 0;
#endif
#if IMGUI_VERSION_NUM >= 19140
  context.NavCursorVisible = true;
#else
  context.NavDisableHighlight = false;
#endif
}

// Newer versions of Dear ImGui handle Enter themselves while the focus highlight is visible.
void press_focused_item() {
#if IMGUI_VERSION_NUM >= 19140
  if (!ImGui::GetCurrentContext()->NavCursorVisible) ImGui::ActivateItemByID(ImGui::GetFocusID());
#elif IMGUI_VERSION_NUM >= 18970
  if (ImGui::GetCurrentContext()->NavDisableHighlight) ImGui::ActivateItemByID(ImGui::GetFocusID());
#else
  ImGui::ActivateItem(ImGui::GetFocusID());
#endif
}

float text_field_scroll() {
#if IMGUI_VERSION_NUM >= 19110
  return ImGui::GetCurrentContext()->InputTextState.Scroll.x;
#else
  return ImGui::GetCurrentContext()->InputTextState.ScrollX;
#endif
}

void stop_typing() {
  ImGui::ClearActiveID();
#if IMGUI_VERSION_NUM >= 18950
  ImGui::GetCurrentContext()->InputTextDeactivatedState.ID = 0;
#endif
}

}  // namespace heapbeat::app
