#pragma once

#include <deque>
#include <optional>
#include <string>

namespace heapbeat::app {

/// `code` is a GLFW key; for a key that prints a character, the one that it prints on the user's layout.
struct KeyPress {
  int code = 0;
  bool ctrl = false;
  bool shift = false;

  bool operator==(const KeyPress&) const = default;
};

/// Queues GLFW's keys, and passes them to Dear ImGui one a frame, since it misses a key that goes down and up within
/// one. Each press and each repeat is passed on as a tap, so no key can stick.
class Keyboard {
 public:
  void note_key(int key, int scancode, int action, int modifiers);
  void note_character(unsigned code, int modifiers);

  bool has_input() const;

  /// Before a frame. Returns the key if it was a press.
  std::optional<KeyPress> pass_key();

  /// The key that was passed last does nothing more while it is held.
  void ignore_repeats() { ignores_repeats_ = true; }

 private:
  struct Stroke {
    std::optional<int> key;  // none for a modifier's own key, and for text from an input method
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
