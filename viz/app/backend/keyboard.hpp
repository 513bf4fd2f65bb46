#pragma once

#include <deque>
#include <optional>
#include <string>

namespace heapbeat::app {

/// `code` is a GLFW key code. For a printable key, it is the character on the user's layout, in upper case.
struct KeyPress {
  int code = 0;
  bool ctrl = false;
  bool shift = false;

  bool operator==(const KeyPress&) const = default;
};

bool is_keypad_digit(int key);

/// Queues key events, in GLFW's terms, and passes them to Dear ImGui one per frame, since it misses a key that goes
/// down and up within a frame. Each press or auto-repeat is sent as a press and then a release, so no key can stick.
class Keyboard {
 public:
  void note_key(int key, int action, int modifiers);
  void note_modifiers(int modifiers) { strokes_.push_back({.modifiers = modifiers}); }

  /// What the key that was just noted has typed, or else what an input method has.
  void note_text(const std::string& text, int modifiers);

  bool has_input() const;

  /// Passes the next queued event to Dear ImGui; call it before each frame. Returns the key press, if any.
  std::optional<KeyPress> pass_key();

  /// Ignores auto-repeats of the last key until a key is pressed again.
  void ignore_repeats() { ignores_repeats_ = true; }

 private:
  struct Stroke {
    std::optional<int> key;  // empty for a modifier key alone, and for text from an input method
    int modifiers = 0;
    bool is_repeat = false;
    std::string text;
  };

  static KeyPress meaning_of(const Stroke& stroke);

  std::deque<Stroke> strokes_;
  std::optional<int> key_down_;
  bool ignores_repeats_ = false;
};

}  // namespace heapbeat::app
