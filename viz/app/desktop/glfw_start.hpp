#pragma once

// The benchmark starts its bare window with these too.

#include <cstdlib>

#include "app/backend/gl.hpp"

namespace heapbeat::app {

/// Returns whether GLFW could start.
inline bool start_glfw() {
#if defined(GLFW_PLATFORM_X11) && defined(__linux__)
  // From version 3.4 on GLFW tries Wayland first, whose library complains on stderr where there is none.
  // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing changes the environment
  if (!std::getenv("WAYLAND_DISPLAY")) glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
  return glfwInit() == GLFW_TRUE;
}

/// Finds the functions of the current OpenGL context. Returns whether it could.
inline bool load_gl() {
#ifdef HEAPBEAT_GLAD_LIBRARY
  return gladLoadGLLoader(reinterpret_cast<GLADloadproc>(glfwGetProcAddress)) != 0;
#else
  return gladLoadGL(glfwGetProcAddress) != 0;
#endif
}

}  // namespace heapbeat::app
