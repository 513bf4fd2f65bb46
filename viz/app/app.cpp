#include "app/app.hpp"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "app/backend/painter.hpp"
#include "app/backend/window.hpp"
#include "app/commands.hpp"
#include "app/dialogs/dialogs.hpp"
#include "app/editor.hpp"
#include "app/frame.hpp"
#include "scene/picture.hpp"
#include "support/files.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// Dear ImGui needs a few frames to react to input and lay out what appears.
constexpr int frames_to_settle = 3;

constexpr Seconds tooltip_delay{0.35};
constexpr Seconds work_check{0.02};
constexpr Seconds recording_check{0.2};
constexpr Seconds idle_check{0.5};

/// Some drivers do not wait for the screen.
constexpr Seconds shortest_frame{1.0 / 120};

class App {
 public:
  App(Window& window, session::Session session, const session::Settings& settings, const Request& request,
      const std::string& refusal, const lessons::Source* long_source)
      : kept_settings_{settings},
        app_{.session = std::move(session), .settings = settings},
        description_file_{request.description_file},
        window_{window} {
    if (app_.session.source().is_file) app_.settings.note_file(app_.session.source().name);
    const std::filesystem::path copies = settings_path_.empty() ? "" : settings_path_.parent_path() / "recovery";
    app_.recovery = std::make_unique<session::RecoveryCopy>(copies);
    app_.session.on_change = [this](const session::Document& document) { app_.recovery->follow(document); };
    app_.session.background().on_waiting = [this](const std::string& heading, std::weak_ptr<Job> job) {
      app_.show(working_dialog(heading, std::move(job)));
    };
    if (long_source) {
      // A refusal leaves the frame as an exception, and so is treated as that of a short file is.
      app_.open_with(
          SIZE_MAX, long_source->name, [source = *long_source] { return source; },
          [copies](AppState& app) { app.offer_recovery(copies); }, [](const format::LoadError& error) { throw error; });
      return;
    }
    if (!refusal.empty()) {
      app_.show(message_dialog(words::text("window.cannot_open"),
                               refusal + "\n\n" + words::text("window.first_lesson_open")));
      return;
    }
    if (request.scenario.empty() && !std::exchange(app_.settings.has_seen_welcome, true)) app_.show(welcome_dialog());
    app_.offer_recovery(copies);
  }

  /// Does all that is due, and draws if anything has changed. It never waits for input or for a job, so any event loop
  /// can call it. Returns false once the user has quit.
  bool frame(bool has_input) {
    if (has_input) frames_owed_ = frames_to_settle;
    if (advance()) frames_owed_ = std::max(frames_owed_, 1);
    if (frames_owed_ > 0) {
      --frames_owed_;
      draw_frame();
    }
    app_.is_quitting ? app_.recovery->discard() : app_.recovery->follow(app_.session.document());
    return !app_.is_quitting;
  }

  Seconds time_to_sleep() const {
    const session::Playback& playback = app_.session.playback();
    if (frames_owed_ > 0 || app_.click) return {};
    if (playback.is_animating()) return last_advance_ + shortest_frame - Clock::now();
    Seconds sleep = app_.session.run().job().is_runnable() || is_dialog_busy() ? recording_check : idle_check;
    if (app_.session.background().is_busy()) sleep = work_check;
    if (playback.is_playing())
      sleep = std::min(sleep, std::max(shortest_frame, Seconds{playback.seconds_to_next() / app_.speed}));
    if (app_.is_pointing && !widgets_.has_pointer_rested())
      sleep = std::min<Seconds>(sleep, pointer_moved_ + tooltip_delay - Clock::now());
    return sleep;
  }

 private:
  bool is_dialog_busy() const { return app_.dialog && app_.dialog->is_busy; }

  /// Returns whether anything on screen has changed with no input.
  bool advance() {
    const Clock::time_point now = Clock::now();
    const Seconds passed = now - std::exchange(last_advance_, now);
    bool has_changed = true;
    try {
      if (app_.click) std::exchange(app_.click, nullptr)(app_);
      has_changed = app_.session.advance(passed.count() * app_.speed);
    } catch (const session::Refusal& refusal) {
      app_.show(message_dialog(words::text("window.cannot_change"), refusal.what()));
    }
    const std::uint64_t last_step = app_.session.playback().last_step();
    has_changed |= std::exchange(last_step_shown_, last_step) != last_step;
    if (const bool rests = app_.is_pointing && now >= pointer_moved_ + tooltip_delay;
        rests != widgets_.has_pointer_rested()) {
      widgets_.set_pointer_rested(rests);
      frames_owed_ = frames_to_settle;
    }
    if (!app_.dialog && !app_.session.background().is_busy() && now >= file_watched_ + idle_check / 2) {
      file_watched_ = now;
      app_.watch_file();
    }
    if (!app_.session.is_behind() && std::exchange(app_.is_reloading, false)) {
      app_.is_editing |= app_.session.error().has_value();
      app_.has_news = true;
    }
    if (std::exchange(app_.has_news, false)) frames_owed_ = frames_to_settle;
    if (!app_.dialog && !app_.next_dialog && !ImGui::GetIO().WantTextInput) tell_news();
    return has_changed || is_dialog_busy() || app_.next_dialog;
  }

  /// These open a dialog that nobody asked for, so they wait until it takes no keys away.
  void tell_news() {
    if (const std::string cause = app_.session.take_failure(); !cause.empty()) {
      app_.show(message_dialog(words::text("window.run_failed"), cause));
    } else if (app_.session.run().recording().begin().events > 0 && !std::exchange(has_told_of_cap_, true)) {
      app_.show(message_dialog(words::text("window.long_run"), words::text("window.dropped")));
    }
  }

  void take_input(const std::optional<KeyPress>& key) {
    const ImGuiIO& io = ImGui::GetIO();
    if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0 || ImGui::IsAnyMouseDown() || io.MouseWheel != 0) {
      pointer_moved_ = Clock::now();
      app_.is_pointing = true;
      widgets_.set_pointer_rested(false);
    }
    // A pointer that was left lying on the picture must not cover it with tooltips all through a lecture.
    if (key) app_.is_pointing = false;
    if (window_.has_dropped_file() && (app_.dialog || app_.next_dialog)) {
      app_.dismiss_dialog();
      frames_owed_ = frames_to_settle;
    } else if (const auto file = window_.take_dropped_file()) {
      app_.open_file(*file);
    }
    if (window_.take_close_request()) command("quit").perform(app_);
    if (key && !perform_key(app_, *key, io.WantTextInput)) window_.keyboard().ignore_repeats();
  }

  /// The rectangles are in the window's units.
  scene::Scene draw_scene(const scene::Rect& header, const scene::Rect& page) {
    const session::Session& session = app_.session;
    const float em = app_.scene_em;
    const auto in_ems = [&](const scene::Rect& rect) {
      return scene::Rect{rect.x / em, rect.y / em, rect.w / em, rect.h / em};
    };
    const std::uint64_t step = session.playback().step();
    if (std::exchange(step_shown_, step) != step) app_.view.follows_sift = true;
    app_.view.hidden = app_.settings.hidden;

    scene::Moment moment = session.playback().moment();
    scene::Moment twin = session.variation() ? session.playback().moment(1) : moment;
    for (const Offer& offer : offers_at_end(app_)) (session.variation() ? twin : moment).offers.push_back(offer.label);
    const lessons::Lesson* lesson = app_.lesson();
    if (lesson && session.playback().is_at_end()) app_.settings.lessons_done.emplace(lesson->name);
    scene::Canvas canvas{fonts_, widgets_.theme()};
    draw_header(canvas, in_ems(header), moment,
                lesson ? words::text("course.lesson", {{"number", lesson->number}, {"title", moment.scenario.title}})
                       : moment.scenario.title);
    scene::Drawn drawn;
    if (const auto& variation = session.variation()) {
      drawn = draw_side_by_side(
          canvas, in_ems(page),
          {{{moment, variation->before(moment.scenario)}, {twin, variation->after(moment.scenario)}}}, app_.view);
    } else {
      drawn = draw_picture(canvas, in_ems(page), moment, app_.view);
    }
    app_.view.camera = drawn.camera;
    scene::Scene scene = canvas.finish();
    painter_.paint(scene, *ImGui::GetBackgroundDrawList(), em, window_.density());
    window_.set_title(words::text(session.document().is_unsaved() ? "window.title_unsaved" : "window.title",
                                  {{"title", moment.scenario.title}}));
    follow_pointer(widgets_, app_, scene, ImGui::GetIO().MousePos.x < page.centre().x ? moment : twin, drawn.axis);
    return scene;
  }

  void keep_settings() {
    if (app_.settings == kept_settings_ || settings_path_.empty()) return;
    try {
      update_settings_file(settings_path_, std::exchange(kept_settings_, app_.settings), app_.settings);
    } catch (const std::system_error& error) {
      // A lecture-room account often has no folder to write to, and that must not interrupt the class.
      fmt::print(stderr, "heapbeat: {}\n", error.what());
      settings_path_.clear();
    }
  }

  void draw_frame() {
    window_.set_full_screen(app_.is_full_screen);
    const scene::Vec size = window_.size();
    app_.scene_em = window_.em() * static_cast<float>(app_.settings.text_percent) / 100;
    // The bars and dialogs grow with the text, as far as leaves them room.
    const float em = std::min(app_.scene_em, 1.5F * window_.em());
    // Two trees beside the editor would otherwise be too narrow for three levels.
    if (app_.is_editing && app_.session.variation()) app_.scene_em = std::min(app_.scene_em, window_.em());
    const scene::Theme& theme = *scene::find_theme(app_.settings.theme);
    widgets_.prepare(theme, em, 0.8F * app_.scene_em, window_.density());
    const std::optional<KeyPress> key = app_.frames_to_focus > 0 ? std::nullopt : window_.keyboard().pass_key();
    app_.frames_to_focus = std::max(0, app_.frames_to_focus - 1);
    window_.begin_frame();
    take_input(key);

    scene::Rect page = scene::Rect{0, 0, size.x, size.y}.inset(0.6F * em, 0);
    const scene::Rect header = draw_top_bar(widgets_, app_, page.cut_top(bar_height * em));
    draw_transport_bar(widgets_, app_, page.cut_bottom(bar_height * em));
    if (app_.is_editing) {
      // The text holds the expects, which would give an answer away.
      const scene::Rect column = page.cut_left(page.w * 0.42F);
      if (!app_.session.quiz().awaits_answer()) editor_.draw(widgets_, app_, column, key);
      page.cut_left(0.45F * em);
    } else {
      editor_.note_closed();
    }
    draw_dialog(widgets_, app_, key);
    const scene::Scene scene = draw_scene(header, page);
    window_.end_frame(theme.paper);
    keep_settings();

    if (widgets_.fonts.is_stale() || app_.next_dialog || app_.click || app_.frames_to_focus > 0)
      frames_owed_ = frames_to_settle;
    ++frames_drawn_;
    if (description_file_.empty()) return;
    const bool is_settled =
        frames_owed_ == 0 && !app_.session.playback().is_animating() && !app_.session.background().is_busy();
    write_file(description_file_, describe_frame(app_, scene, widgets_, app_.scene_em, frames_drawn_, is_settled));
  }

  std::filesystem::path settings_path_ = session::settings_path();
  session::Settings kept_settings_;
  AppState app_;
  std::string description_file_;
  Window& window_;
  scene::Fonts fonts_;
  Painter painter_{fonts_};
  Widgets widgets_{fonts_};
  Editor editor_;
  Clock::time_point file_watched_;
  Clock::time_point last_advance_ = Clock::now();
  Clock::time_point pointer_moved_;
  bool has_told_of_cap_ = false;
  int frames_owed_ = frames_to_settle;
  std::uint64_t frames_drawn_ = 0;
  std::uint64_t step_shown_ = 0;
  std::uint64_t last_step_shown_ = 0;
};

void run_window(const lessons::Source& source, const session::Settings& settings, const Request& request,
                const std::string& refusal = {}) {
  // A short file is read before the window opens, so that its refusal needs no display.
  const bool is_long = source.text->size() > 500'000;
  session::Session session{is_long ? lessons::all().front().source() : source, request.real_threads, Job::Pump::thread};
  Window window;
  App app{window, std::move(session), settings, request, refusal, is_long ? &source : nullptr};
  while (app.frame(window.wait(app.time_to_sleep().count()))) {
  }
}

}  // namespace

void open_window(const Request& request) {
  const session::Settings settings = session::read_settings_file(session::settings_path());
  const lessons::Source first = lessons::all().front().source();
  const auto to_do = std::ranges::find_if(
      lessons::all(), [&](const lessons::Lesson& it) { return !settings.lessons_done.contains(std::string{it.name}); });
  try {
    const lessons::Source source = !request.scenario.empty()       ? lessons::file_or_lesson(request.scenario)
                                   : to_do == lessons::all().end() ? first
                                                                   : to_do->source();
    run_window(lessons::as_taught(source), settings, request);
  } catch (const format::LoadError& refusal) {
    // Started from a desktop, the program has no terminal on which the refusal could be read.
    if (isatty(STDERR_FILENO) == 0 && Window::has_display()) run_window(first, settings, request, refusal.what());
    throw;
  }
}

}  // namespace heapbeat::app
