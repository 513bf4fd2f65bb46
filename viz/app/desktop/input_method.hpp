#pragma once

// On X11, GLFW reports a key even if an input method has consumed it, so the Backspace that corrects a pinyin syllable
// would also delete text. Keys are therefore held back from GLFW until the input method has had its say.

namespace heapbeat::app {

/// Starts intercepting key events. Call it after GLFW is initialised. It does nothing on Wayland.
void hold_back_keys();

/// Passes GLFW the held keys that the input method did not consume. Call it after polling for events.
void release_held_keys();

}  // namespace heapbeat::app
