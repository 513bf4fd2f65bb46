#pragma once

// The app is built for the desktop and, with Emscripten, for a browser. Code that needs a library of one platform is in
// a folder named `desktop` or `browser`, and each build leaves the other one out.

namespace heapbeat {

/// A browser gives the app one thread, and no files but those in its memory.
#ifdef __EMSCRIPTEN__
inline constexpr bool is_in_browser = true;
#else
inline constexpr bool is_in_browser = false;
#endif

/// Divides the limits that bound memory, since a tab on a phone or a Chromebook may get no more than a gigabyte.
inline constexpr unsigned browser_memory_divisor = 4;
inline constexpr unsigned memory_divisor = is_in_browser ? browser_memory_divisor : 1;

}  // namespace heapbeat
