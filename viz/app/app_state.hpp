#pragma once

#include <functional>
#include <memory>
#include <string>

#include "app/dialogs/dialog.hpp"
#include "scene/view.hpp"
#include "session/session.hpp"
#include "session/settings.hpp"

namespace heapbeat::app {

/// All that the user can change: commands, bars and dialogs act on it, and each frame shows it.
struct AppState {
  using Action = std::function<void(AppState&)>;

  session::Session session;
  session::Settings settings;
  std::unique_ptr<session::RecoveryCopy> recovery;
  scene::View view;
  double speed = 1;
  int time_zoom_wanted = 0;  // in doublings; it is applied once the timeline's scale is known
  bool is_editing = false;
  bool is_reloading = false;  // if the file's new text turns out to have an error, the editor opens to show it
  bool is_full_screen = false;
  bool is_quitting = false;
  std::string_view asked_of_browser;  // the name of a command that only the page's script can carry out

  std::unique_ptr<Dialog> dialog;  // the one that is open
  std::unique_ptr<Dialog> next_dialog;
  int dialogs_shown = 0;
  bool is_dialog_dismissed = false;
  int frames_to_focus = 0;  // keys wait while Dear ImGui moves the focus, or they would be taken for commands

  bool is_pointing = false;  // the pointer was used after the keyboard
  bool is_picture_pressed = false;
  Action click;           // it waits for the next frame, since it may replace what is being drawn, or be refused
  bool has_news = false;  // something on screen has changed with no input
  float scene_em = 1;     // in the window's units
  float wheel = 0;        // the part of a notch that it has turned

  /// The built-in lesson that is open; null for anything else.
  const lessons::Lesson* lesson() const {
    return session.source().is_file ? nullptr : lessons::find(session.source().name);
  }

  void show(Dialog wanted) { next_dialog = std::make_unique<Dialog>(std::move(wanted)); }

  /// Closes the dialog as Escape does, unless it is busy. Returns whether it did.
  bool dismiss_dialog();
  void await_focus() { frames_to_focus = 2; }

  /// Offers the unsaved text that another window has left behind, if there is any.
  void offer_recovery();

  /// Does that too, and greets someone who is here for the first time.
  void welcome();

  /// Does something that would lose unsaved work, once the user has said what is to become of it.
  void leave_document(Action then);

  /// If it is refused, a dialog says why and the current run stays.
  void open(const lessons::Source& source, const Action& then = nullptr);
  void open_file(const std::string& path);

  /// Asks for a name if there is no file yet. `then` follows only if all went well.
  void save(const Action& then = nullptr);
  void save_as(const std::string& path, const Action& then);

  /// Takes in what another program has done to the file.
  void watch_file();

  /// Reads a source in the background, and opens it as `open` does. `refuse` is called instead for a bad file.
  void open_with(std::size_t bytes, const std::string& name, const std::function<lessons::Source()>& read,
                 const Action& then, const std::function<void(const format::LoadError&)>& refuse = nullptr);
};

}  // namespace heapbeat::app
