#include "app/browser/page.hpp"

#include <filesystem>
#include <utility>

#include <nlohmann/json.hpp>

#include "app/browser/spoken.hpp"
#include "app/commands.hpp"
#include "export/opening.hpp"
#include "format/limits.hpp"
#include "support/files.hpp"
#include "support/utf8.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

using nlohmann::json;

/// The script puts here the bytes of a file that was picked or dropped, or of the scenario in a link.
constexpr auto opened_path = "/opened";

}  // namespace

Page::Page() : app_{window_, {lessons::as_taught(first_settings_.lesson_to_do().source()), false}, first_settings_} {}

void Page::open(const json& wanted) {
  const bool is_lesson = wanted.contains("lesson");
  const std::string name = is_lesson ? wanted["lesson"].get<std::string>() : exports::outside_name(wanted["name"]);
  const SharedText bytes = is_lesson ? "" : read_file(opened_path, format::limits::file_bytes);
  std::filesystem::remove(opened_path);
  const auto read = [=, is_damaged = wanted.value("is_damaged", false)]() -> lessons::Source {
    if (is_damaged) throw format::LoadError{words::text("window.link"), {}, words::text("window.bad_link")};
    format::check_file_size(name, bytes->size());
    if (!is_lesson) return {name, bytes};
    if (const lessons::Lesson* lesson = lessons::find_built_in(name)) return lessons::as_taught(lesson->source());
    throw format::LoadError{exports::outside_name(name), {}, words::text("window.no_such_lesson")};
  };
  const bool is_first = wanted.value("is_first", false);
  const AppState::Action arrive = [this, is_first, step = wanted.value("step", 0U)](AppState& app) {
    if (is_first) app.offer_recovery();
    if (step > 0) step_wanted_ = step;
  };
  const AppState::Action begin = [=](AppState& app) { app.open_with(bytes->size(), name, read, arrive); };
  is_first ? begin(app_.state) : app_.post(begin);
}

void Page::take(const json& event) {
  const std::string type = event["type"];
  if (type == "open") return open(event);
  if (type == "welcome") return app_.state.welcome();
  if (type == "seek") step_wanted_ = event["step"];
  if (type == "full_screen") app_.state.is_full_screen = event["is_on"];
  window_.take(event);
}

bool Page::work() {
  const auto& dialog = app_.state.dialog;
  const bool dialog_wants_more = dialog && dialog->work && dialog->work();
  return app_.state.session.work() || dialog_wants_more;
}

void Page::tell_place(json& news) {
  session::Session& session = app_.state.session;
  session::Playback& playback = session.playback();
  if (session.is_behind() || (session.run().is_setting_up() && !session.run().job().is_done())) return;
  if (step_wanted_) playback.seek(playback.first_step() + *std::exchange(step_wanted_, std::nullopt));
  news["step"] = std::max(playback.step(), playback.first_step()) - playback.first_step();
  const lessons::Source& source = session.source();
  // A text with an error would make a link that does not open.
  if (session.error() || (source.name == source_told_.name && source.text == source_told_.text)) return;
  source_told_ = source;
  news["opening"] = exports::opening_of(source);
}

json Page::frame(const json& events) {
  AppState& state = app_.state;
  for (const json& event : events) take(event);
  json news = json::object();
  const std::uint64_t step = state.session.playback().step();
  tell_place(news);
  if (app_.frame(!events.empty() || window_.keyboard.has_input() || step != state.session.playback().step())) {
    const scene::Color paper = app_.widgets().theme().paper;
    news["picture"] = {{"title", app_.title()},
                       {"paper", {paper.red, paper.green, paper.blue}},
                       {"line_height", ImGui::GetFontSize()},
                       {"controls", controls_of(app_)},
                       {"announcement", announcement_of(app_)},
                       {"has_dialog", state.dialog != nullptr},
                       {"is_full_screen", state.is_full_screen},
                       {"is_unsaved", state.session.document().is_unsaved()}};
    if (const auto caret = CanvasWindow::caret()) news["picture"]["caret"] = {caret->x, caret->y};
  }
  tell_place(news);
  if (const auto text = CanvasWindow::take_copied()) news["copied"] = *text;
  news["asked"] = std::exchange(state.asked_of_browser, {});
  const bool is_owed = window_.keyboard.has_input() || step_wanted_;
  if (const auto sleep = app_.time_to_sleep(); is_owed || sleep < App::Seconds::max())
    news["sleep"] = is_owed ? 0 : sleep.count();
  return news;
}

}  // namespace heapbeat::app
