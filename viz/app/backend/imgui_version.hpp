#pragma once

// What differs between versions of Dear ImGui: textures, keys, focus and the clipboard. Fonts have their own file.

#include <imgui.h>

namespace heapbeat::app {

/// Turns off the shortcuts and overlays that newer versions bring.
void turn_off_extras();
/// Sets the colours that only newer versions have from those that all have.
void derive_newer_colors(ImGuiStyle& style);

void push_texture(ImDrawList& list, unsigned texture);
void pop_texture(ImDrawList& list);

/// Takes a GLFW key, and GLFW's bits for the modifiers that are down.
void send_key(int key, bool is_down);
void send_modifiers(int modifiers);

/// Newer versions may spread what they are sent over several frames.
bool has_queued_input();

/// Makes copying and pasting go through the stand-ins of stand_ins.hpp.
void connect_clipboard();

/// Stops a window that is opening from choosing another item to focus.
void keep_and_show_focus();
/// For Enter, which some versions leave to the caller.
void press_focused_item();
/// Takes the keyboard from a text field, which then leaves its string alone.
void stop_typing();

}  // namespace heapbeat::app
