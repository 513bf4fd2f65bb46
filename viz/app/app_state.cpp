#include "app/app_state.hpp"

#include <system_error>

#include "app/dialogs/dialogs.hpp"
#include "format/json_text.hpp"
#include "format/load.hpp"
#include "format/load_error.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

std::unique_ptr<Dialog> refusal_dialog(const format::LoadError& error) {
  return message_dialog(words::text("window.cannot_open"), error.what() + ("\n\n" + words::text("window.still_open")));
}

void reload_file(AppState& app) {
  app.session.reload();
  app.is_editing |= app.session.error().has_value();
}

/// The first reply changes nothing, since a key that was meant for the picture may give it.
std::unique_ptr<Dialog> conflict_dialog(Reply keep_mine) {
  return message_dialog(words::text("file.changed"), words::text("file.changed_text"),
                        {{"file.later"}, std::move(keep_mine), {"file.reload", reload_file}});
}

}  // namespace

bool AppState::dismiss_dialog() {
  if (next_dialog || dialog->is_busy()) return false;
  return is_dialog_dismissed = true;
}

void AppState::offer_recovery(const std::filesystem::path& folder) {
  const std::shared_ptr<session::RecoveryCopy> found = session::RecoveryCopy::left_behind(folder);
  if (!found) return;
  const session::RecoveryCopy::Content content = found->read();
  const Action restore = [found, content](AppState& app) {
    app.session.recover(content);
    app.is_editing = true;
    if (app.recovery->failure().empty()) found->discard();
  };
  const Action discard = [found, folder](AppState& app) {
    found->discard();
    app.offer_recovery(folder);
  };
  if (content.text == content.source.text) return discard(*this);
  show(message_dialog(words::text("recovery.title"), words::text("recovery.text", {{"name", content.source.name}}),
                      {{"recovery.restore", restore}, {"file.later"}, {"recovery.discard", discard}}));
}

void AppState::leave_document(Action then) {
  session.watch_file();
  if (!session.document().is_unsaved()) return then(*this);
  const std::string_view why = session.document().has_edits() ? "file.unsaved_text" : "file.gone_text";
  show(message_dialog(
      words::text("file.unsaved"), words::text(why, {{"name", session.source().name}}),
      {{"file.save", [then](AppState& app) { app.save(then); }}, {"file.discard", then}, {"file.cancel"}}));
}

void AppState::open(const lessons::Source& source, const Action& then) {
  try {
    // Nobody should be asked to give up their work for a file that then does not open.
    session.watch_file();
    if (session.document().is_unsaved()) format::load(source.text, source.name);
    leave_document([source, then](AppState& app) {
      app.session.open(source);
      app.view = {.maximised = app.view.maximised};
      if (source.is_file) app.settings.note_file(source.name);
      if (then) then(app);
    });
  } catch (const format::LoadError& error) {
    show(refusal_dialog(error));
  }
}

void AppState::open_file(const std::string& path) {
  try {
    open({path, format::read_text_file(path), true});
  } catch (const format::LoadError& error) {
    show(refusal_dialog(error));
  }
}

void AppState::save(const Action& then) {
  if (!session.source().is_file) return show(save_dialog(*this, then));
  session.watch_file();
  const Action write = [then](AppState& app) { app.save_as(app.session.source().name, then); };
  session.document().has_conflict() ? show(conflict_dialog({"file.overwrite", write})) : write(*this);
}

void AppState::save_as(const std::string& path, const Action& then) {
  if (path != session.source().name && !session.error()) {
    std::string text = format::text_for_file(session.source().text, path);
    if (text != session.source().text) session.edit(std::move(text), session::Document::Change::other);
  }
  try {
    session.document().save_as(path);
  } catch (const std::system_error& error) {
    return show(message_dialog(words::text("file.cannot_save"), error.what()));
  }
  settings.note_file(path);
  if (then) then(*this);
}

bool AppState::watch_file() {
  const bool was_unsaved = session.document().is_unsaved();
  if (!session.watch_file()) return was_unsaved != session.document().is_unsaved();
  // The editor asks in a bar of its own, because a dialog would take the keys from someone who is typing.
  if (!session.document().has_conflict()) {
    is_editing |= session.error().has_value();
  } else if (!is_editing) {
    show(conflict_dialog({"file.keep_mine", [](AppState& app) { app.session.document().set_conflict(false); }}));
  }
  return true;
}

}  // namespace heapbeat::app
