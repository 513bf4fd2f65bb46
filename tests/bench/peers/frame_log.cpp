// Preloaded into a GLFW program, this makes its window 1920x1080 and prints a line for each frame: the steady clock as
// the frame is shown, and the time since the program took its input, both in seconds.

#include <dlfcn.h>

#include <chrono>
#include <cstdio>
#include <print>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace {

double input_taken = 0;

double now() { return std::chrono::duration<double>{std::chrono::steady_clock::now().time_since_epoch()}.count(); }

template <class Function>
Function* original(Function* /*ours*/, const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are GLFW's
GLFWwindow* glfwCreateWindow(int /*width*/, int /*height*/, const char* title, GLFWmonitor* monitor,
                             GLFWwindow* share) {
  return original(glfwCreateWindow, __func__)(1920, 1080, title, monitor, share);
}

void glfwPollEvents() {
  original(glfwPollEvents, __func__)();
  input_taken = now();
}

void glfwWaitEventsTimeout(double timeout) {
  original(glfwWaitEventsTimeout, __func__)(timeout);
  input_taken = now();
}

void glfwSwapBuffers(GLFWwindow* window) {
  original(glfwSwapBuffers, __func__)(window);
  std::println("{:.6f} {:.6f}", now(), now() - input_taken);
  std::fflush(stdout);
}
// NOLINTEND(readability-identifier-naming)
