#include "app/app.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "app/commands.hpp"
#include "app/dialogs/dialogs.hpp"
#include "app/frame.hpp"
#include "scene/picture.hpp"
#include "support/platform.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

constexpr App::Seconds tooltip_delay{0.35};
constexpr App::Seconds work_check{0.02};
constexpr App::Seconds recording_check{0.2};
constexpr App::Seconds file_check{0.5};

/// Some drivers do not wait for the screen.
constexpr App::Seconds shortest_frame{1.0 / 120};

}  // namespace

App::App(Window& window, session::Session session, const session::Settings& settings)
    : state{.session = std::move(session), .settings = settings}, kept_settings_{settings}, window_{window} {
  if (state.session.source().is_file) state.settings.note_file(state.session.source().name);
  state.recovery =
      std::make_unique<session::RecoveryCopy>(settings_path_.empty() ? "" : settings_path_.parent_path() / "recovery");
  state.session.on_change = [this](const session::Document& document) { state.recovery->follow(document); };
  state.session.background().on_waiting = [this](const std::string& heading, std::weak_ptr<Job> job) {
    state.show(working_dialog(heading, std::move(job)));
  };
}

bool App::frame(bool has_input) {
  if (has_input || posted_) frames_owed_ = frames_to_settle;
  if (advance()) frames_owed_ = std::max(frames_owed_, 1);
  const bool draws = frames_owed_ > 0;
  if (draws) draw_frame();
  state.is_quitting ? state.recovery->discard() : state.recovery->follow(state.session.document());
  return draws;
}

std::string App::title() const {
  return words::text(state.session.document().is_unsaved() ? "window.title_unsaved" : "window.title",
                     {{"title", state.session.run().scenario().title}});
}

std::string App::description() const {
  const bool is_settled =
      frames_owed_ == 0 && !state.session.playback().is_animating() && !state.session.background().is_busy();
  return describe_frame(state, scene_, widgets_, frames_drawn_, is_settled);
}

App::Seconds App::time_to_sleep() const {
  const session::Playback& playback = state.session.playback();
  if (frames_owed_ > 0 || state.click) return {};
  if (playback.is_animating()) return last_advance_ + shortest_frame - Clock::now();
  Seconds sleep = is_in_browser ? Seconds::max() : file_check;
  if (state.session.run().job().is_runnable() || is_dialog_busy()) sleep = recording_check;
  if (state.session.background().is_busy()) sleep = work_check;
  if (playback.is_playing())
    sleep = std::min(sleep, std::max(shortest_frame, Seconds{playback.seconds_to_next() / state.speed}));
  if (state.is_pointing && !widgets_.has_pointer_rested())
    sleep = std::min<Seconds>(sleep, pointer_moved_ + tooltip_delay - Clock::now());
  return sleep;
}

/// Returns whether anything on screen has changed with no input.
bool App::advance() {
  const Clock::time_point now = Clock::now();
  const Seconds passed = now - std::exchange(last_advance_, now);
  bool has_changed = true;
  try {
    if (state.click) std::exchange(state.click, nullptr)(state);
    has_changed = state.session.advance(passed.count() * state.speed);
  } catch (const session::Refusal& refusal) {
    state.show(message_dialog(words::text("window.cannot_change"), refusal.what()));
  }
  const std::uint64_t last_step = state.session.playback().last_step();
  has_changed |= std::exchange(last_step_shown_, last_step) != last_step;
  if (const bool rests = state.is_pointing && now >= pointer_moved_ + tooltip_delay;
      rests != widgets_.has_pointer_rested()) {
    widgets_.set_pointer_rested(rests);
    frames_owed_ = frames_to_settle;
  }
  if (!state.dialog && !state.session.background().is_busy() && now >= file_watched_ + file_check / 2) {
    file_watched_ = now;
    state.watch_file();
  }
  if (!state.session.is_behind() && std::exchange(state.is_reloading, false)) {
    state.is_editing |= state.session.error().has_value();
    state.has_news = true;
  }
  if (std::exchange(state.has_news, false)) frames_owed_ = frames_to_settle;
  if (!state.dialog && !state.next_dialog && !ImGui::GetIO().WantTextInput) tell_news();
  return has_changed || is_dialog_busy() || state.next_dialog;
}

void App::tell_news() {
  if (const std::string cause = state.session.take_failure(); !cause.empty()) {
    state.show(message_dialog(words::text("window.run_failed"), cause));
  } else if (state.session.run().recording().begin().events > 0 && !std::exchange(has_told_of_cap_, true)) {
    state.show(message_dialog(words::text("window.long_run"), words::text("window.dropped")));
  }
}

void App::take_input(const std::optional<KeyPress>& key) {
  const ImGuiIO& io = ImGui::GetIO();
  if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0 || ImGui::IsAnyMouseDown() || io.MouseWheel != 0) {
    pointer_moved_ = Clock::now();
    state.is_pointing = true;
    widgets_.set_pointer_rested(false);
  }
  // A pointer that was left lying on the picture must not cover it with tooltips all through a lecture.
  if (key) state.is_pointing = false;
  if (posted_ && (state.dialog || state.next_dialog)) {
    state.dismiss_dialog();
  } else if (posted_) {
    std::exchange(posted_, nullptr)(state);
  }
  if (key && !perform_key(state, *key, io.WantTextInput)) window_.keyboard.ignore_repeats();
}

void App::draw_scene(const scene::Rect& header, const scene::Rect& page) {
  const session::Session& session = state.session;
  const float em = state.scene_em;
  const auto in_ems = [&](const scene::Rect& rect) {
    return scene::Rect{rect.x / em, rect.y / em, rect.w / em, rect.h / em};
  };
  const std::uint64_t step = session.playback().step();
  if (std::exchange(step_shown_, step) != step) state.view.follows_sift = true;
  state.view.hidden = state.settings.hidden;

  scene::Moment moment = session.playback().moment();
  scene::Moment twin = session.variation() ? session.playback().moment(1) : moment;
  for (const Offer& offer : offers_at_end(state)) (session.variation() ? twin : moment).offers.push_back(offer.label);
  const lessons::Lesson* lesson = state.lesson();
  if (lesson && session.playback().is_at_end()) state.settings.lessons_done.emplace(lesson->name);
  scene::Canvas canvas{fonts_, widgets_.theme()};
  draw_header(canvas, in_ems(header), moment,
              lesson ? words::text("course.lesson", {{"number", lesson->number}, {"title", moment.scenario.title}})
                     : moment.scenario.title);
  scene::Drawn drawn;
  if (const auto& variation = session.variation()) {
    drawn = draw_side_by_side(
        canvas, in_ems(page),
        {{{moment, variation->before(moment.scenario)}, {twin, variation->after(moment.scenario)}}}, state.view);
  } else {
    drawn = draw_picture(canvas, in_ems(page), moment, state.view);
  }
  state.view.camera = drawn.camera;
  scene_ = canvas.finish();
  painter_.paint(scene_, *ImGui::GetBackgroundDrawList(), em, window_.density);
  const ImVec2 pointer = ImGui::GetIO().MousePos;
  const bool is_on_first = page.h > page.w ? pointer.y < page.centre().y : pointer.x < page.centre().x;
  follow_pointer(widgets_, state, scene_, is_on_first ? moment : twin, drawn.axis);
}

void App::keep_settings() {
  if (state.settings == kept_settings_ || settings_path_.empty()) return;
  try {
    update_settings_file(settings_path_, std::exchange(kept_settings_, state.settings), state.settings);
  } catch (const std::system_error& error) {
    // A lecture-room account often has no folder to write to, and that must not interrupt the class.
    fmt::print(stderr, "heapbeat: {}\n", error.what());
    settings_path_.clear();
  }
}

void App::draw_frame() {
  --frames_owed_;
  state.scene_em = window_.em * static_cast<float>(state.settings.text_percent) / 100;
  // The bars and dialogs grow with the text, as far as leaves them room.
  const float em = std::min({state.scene_em, 1.5F * window_.em, std::max(window_.em, window_.size.x / 24)});
  // Two trees beside the editor would otherwise be too narrow for three levels.
  if (state.is_editing && state.session.variation()) state.scene_em = std::min(state.scene_em, window_.em);
  const scene::Theme& theme = *scene::find_theme(state.settings.theme);
  widgets_.prepare(theme, em, 0.8F * state.scene_em, window_.density);
  const std::optional<KeyPress> key = state.frames_to_focus > 0 ? std::nullopt : window_.keyboard.pass_key();
  state.frames_to_focus = std::max(0, state.frames_to_focus - 1);
  window_.begin_frame();
  take_input(key);

  scene::Rect page = scene::Rect{0, 0, window_.size.x, window_.size.y}.inset(0.6F * em, 0);
  scene::Rect header = draw_top_bar(widgets_, state, page.cut_top(bar_height * em));
  const bool is_upright = page.h > page.w;
  if (is_upright && is_narrow(widgets_)) header = page.cut_top(bar_height * em);
  draw_transport_bar(widgets_, state, page.cut_bottom(bar_height * em));
  if (state.is_editing) {
    // The text holds the expects, which would give an answer away.
    const scene::Rect room = is_upright ? page.cut_top(page.h * 0.5F) : page.cut_left(page.w * 0.42F);
    if (!state.session.quiz().awaits_answer()) editor_.draw(widgets_, state, room, key);
    is_upright ? page.cut_top(0.45F * em) : page.cut_left(0.45F * em);
  } else {
    editor_.note_closed();
  }
  draw_dialog(widgets_, state, key);
  draw_scene(header, page);
  window_.end_frame(theme.paper);
  keep_settings();

  if (widgets_.fonts.is_stale() || state.next_dialog || state.click || posted_ || state.frames_to_focus > 0)
    frames_owed_ = frames_to_settle;
  ++frames_drawn_;
}

}  // namespace heapbeat::app
