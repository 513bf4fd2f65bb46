#pragma once

#include <memory>
#include <string>

#include "app/dialog.hpp"
#include "scene/view.hpp"
#include "session/session.hpp"

namespace heapbeat::app {

/// All that the user can change: commands, bars and dialogs act on it, and each frame shows it.
struct Desk {
  session::Session session;
  scene::View view;
  trace::Grain grain = trace::Grain::line;
  double speed = 1;
  std::unique_ptr<Dialog> dialog;  // the one that is open
  std::unique_ptr<Dialog> next_dialog;
  int dialogs_shown = 0;
  bool is_pointing = false;  // the pointer was used after the keyboard
  float wheel = 0;           // the part of a notch that it has turned
  bool is_quitting = false;

  void show(std::unique_ptr<Dialog> wanted) { next_dialog = std::move(wanted); }

  /// A file, or a lesson. If it is refused, a dialog says why and the current run stays.
  void open(const std::string& name);
  void open(lessons::Source source);
};

}  // namespace heapbeat::app
