#pragma once

// The loader must come first, and GLFW must not bring a second OpenGL header.
#include <glad/gl.h>
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
