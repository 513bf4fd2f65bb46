#include "app/desk.hpp"

#include "app/dialogs.hpp"
#include "format/load_error.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {

void Desk::open(lessons::Source source) {
  session.open(std::move(source));
  view.camera = {};
}

void Desk::open(const std::string& name) {
  try {
    open(lessons::file_or_lesson(name));
  } catch (const format::LoadError& error) {
    show(message_dialog(words::text("window.cannot_open"), error.what() + ("\n\n" + words::text("window.still_open"))));
  }
}

}  // namespace heapbeat::app
