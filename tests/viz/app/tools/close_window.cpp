// close_window ID asks a window to close, as a window manager does. xdotool can only destroy one.

#include <X11/Xlib.h>

#include <cstdlib>

int main(int argc, char** argv) {
  Display* const display = XOpenDisplay(nullptr);
  if (argc != 2 || !display) return 2;
  XEvent request{.xclient = {.type = ClientMessage,
                             .window = std::strtoul(argv[1], nullptr, 10),
                             .message_type = XInternAtom(display, "WM_PROTOCOLS", False),
                             .format = 32}};
  request.xclient.data.l[0] = static_cast<long>(XInternAtom(display, "WM_DELETE_WINDOW", False));
  XSendEvent(display, request.xclient.window, False, NoEventMask, &request);
  XCloseDisplay(display);
}
