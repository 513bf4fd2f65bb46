#pragma once

// On X11, GLFW reports a key even if an input method has consumed it, so the Backspace that corrects a pinyin syllable
// would also delete text. Keys are therefore held back from GLFW until the input method has had its say.

namespace heapbeat::app {

/// Once GLFW has started. It does nothing on Wayland.
void hold_back_keys();

/// After GLFW has polled: lets it report the held keys that the input method does not want.
void release_held_keys();

}  // namespace heapbeat::app
