#include "app/desktop/input_method.hpp"

#include <deque>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <X11/Xlib.h>
#include <X11/Xlibint.h>

// Declared here because including glfw3native.h would require the Xrandr headers.
extern "C" Display* glfwGetX11Display();

namespace heapbeat::app {
namespace {

std::deque<XEvent> held_keys;
Bool (*decode_event)(Display*, XEvent*, xEvent*) = nullptr;

/// Xlib calls this for each key that comes from the server, but not for one that an input method hands back.
/// The key is set aside. A dummy event stays in Xlib's queue, which wakes GLFW and is then ignored.
Bool hold_back(Display* display, XEvent* event, xEvent* wire) {
  if (!decode_event(display, event, wire)) return False;
  held_keys.push_back(*event);
  event->type = LASTEvent;
  return True;
}

}  // namespace

void hold_back_keys() {
  Display* const display = glfwGetX11Display();
  if (!display) return;
  for (const int type : {KeyPress, KeyRelease}) decode_event = XESetWireToEvent(display, type, hold_back);
}

void release_held_keys() {
  while (!held_keys.empty()) {
    XEvent event = held_keys.front();
    held_keys.pop_front();
    if (!XFilterEvent(&event, None)) XPutBackEvent(event.xany.display, &event);
    glfwPollEvents();
  }
}

}  // namespace heapbeat::app
