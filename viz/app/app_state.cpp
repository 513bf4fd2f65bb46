#include "app/app_state.hpp"

#include <system_error>
#include <utility>

#include "app/dialogs/dialogs.hpp"
#include "format/load_error.hpp"
#include "format/text_edits.hpp"
#include "support/files.hpp"
#include "support/platform.hpp"
#include "support/utf8.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

std::string heading_for(std::string_view key, const std::string& name) {
  return words::text(key, {{"name", well_formed(name)}});
}

/// The first reply changes nothing, since a key that was meant for the picture may give it.
Dialog conflict_dialog(Reply keep_mine) {
  const auto reload_file = [](AppState& app) {
    app.session.reload();
    app.is_reloading = true;
  };
  return message_dialog(words::text("file.changed"), words::text("file.changed_text"),
                        {{"file.later"}, std::move(keep_mine), {"file.reload", reload_file}});
}

}  // namespace

bool AppState::dismiss_dialog() {
  if (next_dialog || dialog->is_busy) return false;
  return is_dialog_dismissed = true;
}

void AppState::welcome() {
  if (!std::exchange(settings.has_seen_welcome, true)) show(welcome_dialog());
  offer_recovery();
}

void AppState::offer_recovery() {
  const std::shared_ptr<session::RecoveryCopy> found = session::RecoveryCopy::left_behind(recovery->folder());
  if (!found) return;
  const session::RecoveryCopy::Content content = found->read();
  // After a reload, a page's address has brought the text back already, but not the fact that it is unsaved.
  const bool is_shown = content.text == session.source().text;
  const Action restore = [found, content, is_shown](AppState& app) {
    app.session.recover(content);
    app.is_editing |= !is_shown;
    if (app.recovery->is_written(app.session.document())) found->discard();
  };
  const Action discard = [found](AppState& app) {
    found->discard();
    app.offer_recovery();
  };
  if (content.text == content.source.text) return discard(*this);
  if (is_shown && is_in_browser) return restore(*this);
  show(message_dialog(words::text("recovery.title"), words::text("recovery.text", {{"name", content.source.name}}),
                      {{"recovery.restore", restore}, {"file.later"}, {"recovery.discard", discard}}));
}

void AppState::leave_document(Action then) {
  session.watch_file(session.working_heading(), [this, then](bool /*is_new*/) {
    if (!session.document().is_unsaved()) return then(*this);
    const std::string_view why = session.document().has_edits() ? "file.unsaved_text" : "file.gone_text";
    show(message_dialog(
        words::text("file.unsaved"), words::text(why, {{"name", session.source().name}}),
        {{"file.save", [then](AppState& app) { app.save(then); }}, {"file.discard", then}, {"file.cancel"}}));
  });
}

void AppState::open_with(std::size_t bytes, const std::string& name, const std::function<lessons::Source()>& read,
                         const Action& then, const std::function<void(const format::LoadError&)>& refuse) {
  session.background().start(bytes, heading_for("window.opening", name), [=, this]() -> session::Background::Then {
    try {
      // The file is read first: nobody should be asked to give up their work for one that then does not open.
      const Action enter = [opened = session::Opened{read()}, then](AppState& app) {
        app.session.open(opened);
        app.view = {.maximised = app.view.maximised, .shows_source = app.view.shows_source};
        if (app.session.source().is_file) app.settings.note_file(app.session.source().name);
        if (then) then(app);
      };
      return [this, enter] { leave_document(enter); };
    } catch (const format::LoadError& error) {
      const std::string text = error.what() + ("\n\n" + words::text("window.still_open"));
      return [=, this] { refuse ? refuse(error) : show(message_dialog(words::text("window.cannot_open"), text)); };
    }
  });
}

void AppState::open(const lessons::Source& source, const Action& then) {
  open_with(source.text->size(), source.name, [source] { return source; }, then);
}

void AppState::open_file(const std::string& path) {
  std::error_code error;
  const std::size_t bytes = std::filesystem::file_size(path, error);
  open_with(
      error ? 0 : bytes, path, [path] { return lessons::Source{path, format::read_text_file(path), true}; }, nullptr);
}

void AppState::save(const Action& then) {
  if (!session.source().is_file) return show(save_dialog(session.source(), then));
  session.watch_file(heading_for("window.saving", session.source().name), [this, then](bool /*is_new*/) {
    const Action write = [then](AppState& app) { app.save_as(app.session.source().name, then); };
    session.document().has_conflict() ? show(conflict_dialog({"file.overwrite", write})) : write(*this);
  });
}

void AppState::save_as(const std::string& path, const Action& then) {
  const bool may_convert = path != session.source().name && !session.error();
  const SharedText text = session.source().text;
  const auto work = [=, this]() -> session::Background::Then {
    try {
      const SharedText written = may_convert ? format::text_for_file(text, path) : text;
      Job::checkpoint();
      write_file(path, written);
      return [=, this] {
        if (written != text) session.edit(written, session::Document::Change::other);
        session.document().note_saved(path);
        if (session.source().is_file) settings.note_file(path);
        if (then) then(*this);
      };
    } catch (const std::runtime_error& error) {
      return [this, error] { show(message_dialog(words::text("file.cannot_save"), error.what())); };
    }
  };
  session.background().start(text->size(), heading_for("window.saving", path), work);
}

void AppState::watch_file() {
  session.watch_file("", [this, was_unsaved = session.document().is_unsaved()](bool is_new) {
    has_news |= is_new || was_unsaved != session.document().is_unsaved();
    if (!is_new) return;
    // The editor asks in a bar of its own, because a dialog would take the keys from someone who is typing.
    if (!session.document().has_conflict()) {
      is_reloading = true;
    } else if (!is_editing) {
      show(conflict_dialog({"file.keep_mine", [](AppState& app) { app.session.document().set_conflict(false); }}));
    }
  });
}

}  // namespace heapbeat::app
