#include "app/backend/keyboard.hpp"

#include <array>
#include <utility>

#include "app/backend/gl.hpp"
#include "app/backend/imgui_version.hpp"
#include "app/backend/stand_ins.hpp"

namespace heapbeat::app {
namespace {

/// The GLFW modifier bit for a Shift, Ctrl, Alt or Super key; 0 for any other key.
int modifier_of(int key) {
  constexpr std::array bits{GLFW_MOD_SHIFT, GLFW_MOD_CONTROL, GLFW_MOD_ALT, GLFW_MOD_SUPER};
  return key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_RIGHT_SUPER ? bits[(key - GLFW_KEY_LEFT_SHIFT) % 4] : 0;
}

}  // namespace

bool is_keypad_digit(int key) { return key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_DECIMAL; }

void Keyboard::note_key(int key, int action, int modifiers) {
  if (const int bit = modifier_of(key); bit != 0) {
    note_modifiers(action == GLFW_RELEASE ? modifiers & ~bit : modifiers | bit);
  } else if (action != GLFW_RELEASE) {
    strokes_.push_back({key, modifiers, action == GLFW_REPEAT});
  }
}

void Keyboard::note_text(const std::string& text, int modifiers) {
  const bool follows_its_key = !strokes_.empty() && strokes_.back().key && strokes_.back().text.empty();
  if (!follows_its_key) note_modifiers(modifiers);
  strokes_.back().text = text;
}

/// Digits, +, - and = are identified by the character typed, so their shortcuts work on any layout.
KeyPress Keyboard::meaning_of(const Stroke& stroke) {
  const bool ctrl = (stroke.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0;
  if (stroke.text.find_first_of("0123456789+-=") == 0) return {stroke.text[0], ctrl};
  const bool shift = (stroke.modifiers & GLFW_MOD_SHIFT) != 0;
  if (!is_keypad_digit(*stroke.key) || !stroke.text.empty()) return {*stroke.key, ctrl, shift};
  // With Num Lock off, the keypad types nothing and its keys act as navigation keys.
  constexpr std::array moves{GLFW_KEY_INSERT, GLFW_KEY_END,     GLFW_KEY_DOWN,  GLFW_KEY_PAGE_DOWN,
                             GLFW_KEY_LEFT,   GLFW_KEY_UNKNOWN, GLFW_KEY_RIGHT, GLFW_KEY_HOME,
                             GLFW_KEY_UP,     GLFW_KEY_PAGE_UP, GLFW_KEY_DELETE};
  return {moves[*stroke.key - GLFW_KEY_KP_0], ctrl, shift};
}

bool Keyboard::has_input() const { return !strokes_.empty() || key_down_ || has_queued_input(); }

std::optional<KeyPress> Keyboard::pass_key() {
  if (has_queued_input()) return std::nullopt;
  if (key_down_) {
    send_key(*std::exchange(key_down_, std::nullopt), false);
    return std::nullopt;
  }
  // Drop auto-repeats that piled up during slow frames, or they would continue after the key is released.
  const auto is_unwanted = [&] {
    return strokes_[0].is_repeat && (ignores_repeats_ || (strokes_.size() > 1 && strokes_[1].is_repeat));
  };
  while (!strokes_.empty() && is_unwanted()) strokes_.pop_front();
  if (strokes_.empty()) return std::nullopt;

  const Stroke stroke = std::move(strokes_.front());
  strokes_.pop_front();
  send_modifiers(stroke.modifiers);
  const bool has_alt = (stroke.modifiers & GLFW_MOD_ALT) != 0;
  if (!has_alt && (stroke.modifiers & GLFW_MOD_CONTROL) == 0)
    ImGui::GetIO().AddInputCharactersUTF8(narrowed(stroke.text).c_str());
  if (!stroke.key) return std::nullopt;
  ignores_repeats_ = false;
  const KeyPress press = meaning_of(stroke);
  const bool is_plain_text = !press.ctrl && !stroke.text.empty() && press.code != GLFW_KEY_SPACE;
  if (!is_plain_text) send_key(key_down_.emplace(press.code), true);
  return has_alt ? std::nullopt : std::optional{press};
}

}  // namespace heapbeat::app
