#include "app/desk.hpp"

#include <system_error>

#include "app/dialogs.hpp"
#include "format/load.hpp"
#include "format/text_file.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

std::unique_ptr<Dialog> refusal_dialog(const format::LoadError& error) {
  return message_dialog(words::text("window.cannot_open"), error.what() + ("\n\n" + words::text("window.still_open")));
}

}  // namespace

void Desk::leave_document(Action then) {
  if (!session.document().is_unsaved()) return then(*this);
  show(message_dialog(
      words::text("file.unsaved"), words::text("file.unsaved_text", {{"name", session.source().name}}),
      {{"file.save", [then](Desk& desk) { desk.save(then); }}, {"file.discard", then}, {"file.cancel"}}));
}

void Desk::open(const lessons::Source& source, const Action& then) {
  try {
    // Nobody should be asked to give up their work for a file that then does not open.
    if (session.document().is_unsaved()) format::load(source.text, source.name);
    leave_document([source, then](Desk& desk) {
      desk.session.open(source);
      desk.view = {.maximised = desk.view.maximised};
      if (source.is_file) desk.settings.note_file(source.name);
      if (then) then(desk);
    });
  } catch (const format::LoadError& error) {
    show(refusal_dialog(error));
  }
}

void Desk::open_file(const std::string& path) {
  try {
    open({path, format::read_text_file(path), true});
  } catch (const format::LoadError& error) {
    show(refusal_dialog(error));
  }
}

void Desk::save(const Action& then) {
  if (!session.source().is_file) return show(save_dialog(*this, then));
  if (!watch_file()) save_as(session.source().name, then);
}

void Desk::save_as(const std::string& path, const Action& then) {
  try {
    session.document().save_as(path);
  } catch (const std::system_error& error) {
    return show(message_dialog(words::text("file.cannot_save"), error.what()));
  }
  settings.note_file(path);
  if (then) then(*this);
}

bool Desk::watch_file() {
  const bool is_unsaved = session.document().is_unsaved();
  const std::optional<std::string> text = session.document().take_outside_change();
  if (!text) return false;
  const Action reload = [text](Desk& desk) {
    desk.session.edit(*text, session::Document::Change::other);
    desk.is_editing |= desk.session.error().has_value();
  };
  if (is_unsaved) {
    show(message_dialog(words::text("file.changed"), words::text("file.changed_text"),
                        {{"file.keep_mine"}, {"file.reload", reload}}));
  } else {
    reload(*this);
  }
  return true;
}

}  // namespace heapbeat::app
