#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "app/app_state.hpp"
#include "app/backend/painter.hpp"
#include "app/backend/window.hpp"
#include "app/editor.hpp"
#include "app/widgets.hpp"

namespace heapbeat::app {

/// The app apart from its platform, whose event loop calls `frame` and then sleeps for `time_to_sleep`.
class App {
 public:
  using Seconds = std::chrono::duration<double>;

  App(Window& window, session::Session session, const session::Settings& settings);

  /// Does all that is due, and draws if anything has changed. It never waits for input or for a job.
  /// Returns whether it drew.
  bool frame(bool has_input);
  Seconds time_to_sleep() const;

  /// Does something that was asked for from outside the picture, as by a dropped file, once any dialog has closed.
  void post(AppState::Action action) { posted_ = std::move(action); }

  // These tell of the last frame that was drawn.
  std::string title() const;
  std::string description() const;
  const scene::Scene& scene() const { return scene_; }
  const Widgets& widgets() const { return widgets_; }

  AppState state;

 private:
  using Clock = std::chrono::steady_clock;

  /// Dear ImGui needs a few frames to react to input and lay out what appears.
  static constexpr int frames_to_settle = 3;

  bool is_dialog_busy() const { return state.dialog && state.dialog->is_busy; }

  /// Returns whether anything on screen has changed with no input.
  bool advance();

  /// These open a dialog that nobody asked for, so they wait until it takes no keys away.
  void tell_news();

  void take_input(const std::optional<KeyPress>& key);
  void draw_frame();

  /// The rectangles are in the window's units.
  void draw_scene(const scene::Rect& header, const scene::Rect& page);
  void keep_settings();

  std::filesystem::path settings_path_ = session::settings_path();
  session::Settings kept_settings_;
  Window& window_;
  scene::Fonts fonts_;
  Painter painter_{fonts_};
  Widgets widgets_{fonts_};
  Editor editor_;
  scene::Scene scene_;
  AppState::Action posted_;
  Clock::time_point file_watched_;
  Clock::time_point last_advance_ = Clock::now();
  Clock::time_point pointer_moved_;
  bool has_told_of_cap_ = false;
  int frames_owed_ = frames_to_settle;
  std::uint64_t frames_drawn_ = 0;
  std::uint64_t step_shown_ = 0;
  std::uint64_t last_step_shown_ = 0;
};

}  // namespace heapbeat::app
