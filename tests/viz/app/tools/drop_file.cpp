// drop_file WINDOW_ID PATH drops a file on a window, as a file manager does by the XDND protocol.

#include <string>

#include <X11/Xlib.h>

int main(int argc, char** argv) {
  Display* const display = XOpenDisplay(nullptr);
  if (argc != 3 || !display) return 1;
  const Window target = std::stoul(argv[1]);
  const Window source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
  const auto atom = [&](const char* name) { return XInternAtom(display, name, False); };
  const auto send = [&](const char* type, long flags, Atom format) {
    XEvent event{.xclient = {.type = ClientMessage, .window = target, .message_type = atom(type), .format = 32}};
    event.xclient.data = {.l = {static_cast<long>(source), flags, static_cast<long>(format)}};
    XSendEvent(display, target, False, NoEventMask, &event);
  };
  constexpr long version = 5L << 24;
  XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
  send("XdndEnter", version, atom("text/uri-list"));
  send("XdndDrop", 0, CurrentTime);

  XEvent event{};
  while (event.type != SelectionRequest) XNextEvent(display, &event);
  const XSelectionRequestEvent asked = event.xselectionrequest;
  const std::string list = std::string{"file://"} + argv[2] + "\r\n";
  XChangeProperty(display, target, asked.property, asked.target, 8, PropModeReplace,
                  reinterpret_cast<const unsigned char*>(list.data()), static_cast<int>(list.size()));
  event.xselection = {SelectionNotify, 0,         True, display, target, asked.selection, asked.target,
                      asked.property,  asked.time};
  XSendEvent(display, target, False, NoEventMask, &event);
  // The window answers to the source, which must still be there.
  while (event.type != ClientMessage) XNextEvent(display, &event);
  return XCloseDisplay(display);
}
