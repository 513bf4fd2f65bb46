#pragma once

// Hides the differences between versions of Dear ImGui. Those in fonts are handled in widget_fonts.cpp.

#include <imgui.h>

namespace heapbeat::app {

/// Turns off the shortcuts and overlays that newer versions bring.
void turn_off_extras();
/// Fills in the style colours that only newer versions have, by copying related ones.
void derive_newer_colors(ImGuiStyle& style);

void push_texture(ImDrawList& list, unsigned texture);
void pop_texture(ImDrawList& list);

/// These pass keyboard input to Dear ImGui. They take GLFW's key codes and modifier bits.
void send_key(int key, bool is_down);
void send_modifiers(int modifiers);

/// Whether Dear ImGui has input left to process. Newer versions may spread input over several frames.
bool has_queued_input();

struct Clipboard {
  const char* (*paste)();  // null if it holds no text
  void (*copy)(const char*);
};

/// Makes copying and pasting use the platform's clipboard, through the stand-ins of stand_ins.hpp.
void connect_clipboard(Clipboard platforms);

/// Keeps the focus on the current item while its window opens, and makes the focus highlight visible.
void keep_and_show_focus();
/// Activates the focused item. Call it when Enter is pressed, which some versions do not handle themselves.
void press_focused_item();
/// Deactivates the active text field, and stops it from writing its own copy of the text back.
void stop_typing();
/// How far the active text field is scrolled to the right.
float text_field_scroll();

}  // namespace heapbeat::app
