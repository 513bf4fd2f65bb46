#pragma once

// OpenGL must be included first, and GLFW must not include a second header for it. A browser has no GLFW, but the app
// names keys by GLFW's codes there too.
#if defined(__EMSCRIPTEN__)
#include <GLES3/gl3.h>
#elif defined(HEAPBEAT_GLAD_LIBRARY)
#include <glad/glad.h>
#else
#include <glad/gl.h>
#endif
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
