#include "app/commands.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include <fmt/format.h>

#include "app/backend/gl.hpp"
#include "app/dialogs/dialogs.hpp"
#include "session/fresh_sources.hpp"
#include "support/platform.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

using scene::Panel;
using session::Detail;

constexpr KeyPress ctrl(int code) { return {.code = code, .ctrl = true}; }
constexpr KeyPress shift(int code) { return {.code = code, .shift = true}; }

Command repeating(Command action) {
  action.repeats = true;
  return action;
}

void toggle_play(AppState& app) {
  session::Playback& playback = app.session.playback();
  playback.is_playing() ? playback.pause() : playback.play();
}

void change_speed(AppState& app, double factor) { app.speed = std::clamp(app.speed * factor, 0.25, 256.0); }

template <Detail detail>
Command step_by(std::string_view name, KeyPress key) {
  return {name,
          {key},
          [](AppState& app) { app.session.playback().detail = detail; },
          [](const AppState& app) { return app.session.playback().detail == detail; }};
}

/// A presenter's clicker sends F5 and Shift+F5, as well as Esc, B and the full stop, so none of those is a command.
constexpr int key_of(Panel panel) {
  return std::array{GLFW_KEY_F2, GLFW_KEY_F3, GLFW_KEY_F4, GLFW_KEY_F8, GLFW_KEY_F9}[code(panel)];
}

template <Panel panel>
Command show_panel(std::string_view name) {
  const auto toggle = [](AppState& app) {
    app.settings.hidden[code(panel)] ^= true;
    app.view.maximised.reset();
  };
  return {name, {{key_of(panel)}}, toggle, [](const AppState& app) { return !app.settings.hidden[code(panel)]; }};
}

template <Panel panel>
Command maximise_panel(std::string_view name) {
  const auto toggle = [](AppState& app) {
    app.view.maximised = app.view.maximised == panel ? std::nullopt : std::optional{panel};
  };
  return {name, {shift(key_of(panel))}, toggle, [](const AppState& app) { return app.view.maximised == panel; }};
}

void change_text_size(AppState& app, int percent) {
  using session::Settings;
  app.settings.text_percent =
      std::clamp(app.settings.text_percent + percent, Settings::least_text_percent, Settings::most_text_percent);
}

void toggle_predict(AppState& app) {
  app.session.quiz().is_on ^= true;
  app.session.quiz().withdraw();
}

void follow_next_thread(AppState& app) {
  std::vector<trace::Slot> slots = threads_in_order(app.session.playback().track().main().cursor.state());
  const auto current = std::ranges::find(slots, app.view.followed);
  const auto next = current == slots.end() ? slots.begin() : current + 1;
  app.view.followed = next == slots.end() ? trace::nobody : *next;
}

void seek_difference(AppState& app) {
  session::Playback& playback = app.session.playback();
  if (!app.session.variation()) return;
  if (const auto step = playback.track().first_difference()) return playback.seek(*step);
  app.show(message_dialog(words::text("control.compare"),
                          words::text(playback.track().is_complete() ? "compare.same" : "compare.same_so_far")));
}

void open_next_lesson(AppState& app) {
  const lessons::Lesson* current = app.lesson();
  if (!current || current == &lessons::all().back()) return app.show(lessons_dialog());
  app.open(lessons::as_taught(std::next(current)->source()));
}

std::string key_name(const KeyPress& key) {
  const std::string named = fmt::format("key.{}", key.code);
  const bool is_named = words::catalogue().contains(named);
  return fmt::format("{}{}{}", key.ctrl ? words::text("key.ctrl") : "", key.shift ? words::text("key.shift") : "",
                     is_named ? words::text(named) : std::string(1, static_cast<char>(key.code)));
}

/// Undo, redo, save, open and Ctrl+B are the shortcuts with Ctrl that pages customarily take over.
bool is_browsers_own(const KeyPress& key) {
  if (key.ctrl) return key.code != 'Z' && (key.shift || !std::ranges::contains("YSOB", key.code));
  return key.code == GLFW_KEY_F1 || key.code == GLFW_KEY_F3 || key.code == GLFW_KEY_F11;
}

std::vector<Command> for_platform(std::vector<Command> all) {
  if (!is_in_browser) return all;
  std::erase_if(all, [](const Command& it) {
    return it.name == "real_threads" || it.name == "simulated" || it.name == "save_as" || it.name == "quit";
  });
  for (Command& action : all) std::erase_if(action.keys, is_browsers_own);
  std::ranges::find(all, "open", &Command::name)->perform = [](AppState& app) { app.asked_of_browser = "open"; };
  all.push_back({"save_page", {}, [](AppState& app) { app.asked_of_browser = "save_page"; }});
  return all;
}

}  // namespace

std::span<const Command> commands() {
  static const std::vector<Command> all = for_platform({
      repeating({"step",
                 {{GLFW_KEY_RIGHT}, {GLFW_KEY_PAGE_DOWN}},
                 [](AppState& app) { app.session.playback().step_forward(); },
                 [](const AppState&) { return true; }}),
      repeating(
          {"back", {{GLFW_KEY_LEFT}, {GLFW_KEY_PAGE_UP}}, [](AppState& app) { app.session.playback().step_back(); }}),
      {"play", {{GLFW_KEY_SPACE}}, toggle_play},
      {"pause", {{GLFW_KEY_SPACE}}, toggle_play},
      {"start", {{GLFW_KEY_HOME}}, [](AppState& app) { app.session.playback().seek(0); }},
      {"end", {{GLFW_KEY_END}}, [](AppState& app) { app.session.playback().seek_end(); }},
      {"restart", {{'R'}}, [](AppState& app) { app.session.restart(); }},
      step_by<Detail::story>("by_story", {'S'}),
      step_by<Detail::line>("by_line", {'L'}),
      step_by<Detail::operation>("by_operation", {'O'}),
      step_by<Detail::script>("by_script", shift('O')),
      {"try", {{'Y'}}, [](AppState& app) { app.show(try_dialog(app)); }},
      {"more", {{'M'}}, [](AppState& app) { app.show(more_dialog()); }},
      {"source",
       {shift('C')},
       [](AppState& app) { app.view.shows_source ^= true; },
       [](const AppState& app) { return app.view.shows_source; }},
      {"slower", {{GLFW_KEY_DOWN}}, [](AppState& app) { change_speed(app, 0.5); }},
      {"faster", {{GLFW_KEY_UP}}, [](AppState& app) { change_speed(app, 2); }},
      repeating({"zoom_in", {shift(GLFW_KEY_DOWN)}, [](AppState& app) { app.view.zoom(+1, 0); }}),
      repeating({"zoom_out", {shift(GLFW_KEY_UP)}, [](AppState& app) { app.view.zoom(-1, 0); }}),
      repeating({"pan_left", {shift(GLFW_KEY_LEFT)}, [](AppState& app) { app.view.pan(-0.5); }}),
      repeating({"pan_right", {shift(GLFW_KEY_RIGHT)}, [](AppState& app) { app.view.pan(+0.5); }}),
      repeating({"time_in", {{'+'}, {'='}}, [](AppState& app) { ++app.time_zoom_wanted; }}),
      repeating({"time_out", {{'-'}, {','}}, [](AppState& app) { --app.time_zoom_wanted; }}),
      {"time_fit", {{'0'}}, [](AppState& app) { app.view.time_zoom = {}; }},
      {"follow", {{'F'}}, follow_next_thread},
      {"simulated",
       {shift('T')},
       [](AppState& app) { app.session.set_real_threads(false); },
       [](const AppState& app) { return !app.session.has_real_threads(); }},
      {"real_threads",
       {{'T'}},
       [](AppState& app) { app.session.set_real_threads(true); },
       [](const AppState& app) { return app.session.has_real_threads(); }},
      {"predict", {{'P'}}, toggle_predict, [](const AppState& app) { return app.session.quiz().is_on; }},
      {"practice", {shift('P')}, [](AppState& app) { app.show(practice_dialog()); }},
      {"what_if", {{'W'}}, [](AppState& app) { app.show(what_if_dialog(app)); }},
      {"undo", {ctrl('Z')}, [](AppState& app) { app.session.undo(); }},
      {"redo", {ctrl('Y'), {'Z', true, true}}, [](AppState& app) { app.session.redo(); }},
      {"compare",
       {{'C'}},
       [](AppState& app) { app.show(compare_dialog(app)); },
       [](const AppState& app) { return app.session.variation() != nullptr; }},
      {"break_it",
       {ctrl('B')},
       [](AppState& app) {
         app.view.is_breaking = true;
         app.show(rules_dialog());
       }},
      {"search", {shift('B')}, [](AppState& app) { app.show(search_dialog(app)); }},
      {"be_scheduler",
       {shift('S')},
       [](AppState& app) { app.session.set_scheduling(!app.session.is_scheduling()); },
       [](const AppState& app) { return app.session.is_scheduling(); }},
      {"difference", {{'D'}}, seek_difference},
      {"edit",
       {{'E'}, ctrl('E')},
       [](AppState& app) { app.is_editing = !app.is_editing; },
       [](const AppState& app) { return app.is_editing; }},
      {"lessons", {ctrl('L'), shift('L')}, [](AppState& app) { app.show(lessons_dialog()); }},
      {"next_lesson", {{'N'}}, open_next_lesson},
      {"file", {ctrl('R'), shift('F')}, [](AppState& app) { app.show(file_dialog()); }},
      {"open", {ctrl('O')}, [](AppState& app) { app.show(open_dialog(app.session.source())); }},
      {"save", {ctrl('S')}, [](AppState& app) { app.save(); }},
      {"save_as", {{'S', true, true}}, [](AppState& app) { app.show(save_dialog(app.session.source(), nullptr)); }},
      {"export", {{'X'}}, [](AppState& app) { app.show(export_dialog(app)); }},
      {"pool_sandbox", {ctrl('N'), shift('N')}, [](AppState& app) { app.open(session::pool_sandbox()); }},
      {"heap_sandbox", {ctrl('H'), shift('H')}, [](AppState& app) { app.open(session::heap_sandbox()); }},
      {"view", {{'V'}}, [](AppState& app) { app.show(view_dialog()); }},
      repeating({"larger_text", {ctrl('+'), ctrl('=')}, [](AppState& app) { change_text_size(app, +10); }}),
      repeating({"smaller_text", {ctrl('-')}, [](AppState& app) { change_text_size(app, -10); }}),
      {"usual_text", {ctrl('0')}, [](AppState& app) { app.settings.text_percent = 100; }},
      show_panel<Panel::heap>("show_heap"),
      show_panel<Panel::threads>("show_threads"),
      show_panel<Panel::code>("show_code"),
      show_panel<Panel::timeline>("show_timeline"),
      show_panel<Panel::program>("show_program"),
      maximise_panel<Panel::program>("maximise_program"),
      maximise_panel<Panel::heap>("maximise_heap"),
      maximise_panel<Panel::threads>("maximise_threads"),
      maximise_panel<Panel::code>("maximise_code"),
      maximise_panel<Panel::timeline>("maximise_timeline"),
      {"full_screen",
       {{GLFW_KEY_F11}},
       [](AppState& app) { app.is_full_screen = !app.is_full_screen; },
       [](const AppState& app) { return app.is_full_screen; }},
      {"keys", {{GLFW_KEY_F1}, {'K'}}, [](AppState& app) { app.show(keys_dialog()); }},
      {"quit", {ctrl('Q')}, [](AppState& app) { app.leave_document([](AppState& left) { left.is_quitting = true; }); }},
  });
  return all;
}

bool has_command(std::string_view name) { return std::ranges::contains(commands(), name, &Command::name); }

const Command& command(std::string_view name) { return *std::ranges::find(commands(), name, &Command::name); }

bool perform_key(AppState& app, const KeyPress& key, bool is_typing) {
  if (app.dialog || app.next_dialog) {
    const bool is_clickers = key == KeyPress{GLFW_KEY_PAGE_DOWN} || key == KeyPress{GLFW_KEY_PAGE_UP};
    if (!is_clickers || !app.dismiss_dialog())
      return key.code != GLFW_KEY_ENTER && key.code != GLFW_KEY_ESCAPE && (is_typing || key.code != GLFW_KEY_SPACE);
  } else if (const bool is_function_key = key.code >= GLFW_KEY_F1 && key.code <= GLFW_KEY_F12;
             is_typing && !is_function_key && (!key.ctrl || key.code == 'Z' || key.code == 'Y')) {
    return true;
  }
  // While there are choices, their letters are not commands.
  const bool is_plain = !key.ctrl && !key.shift && key.code >= 'A' && key.code <= 'Z';
  if (is_plain && std::cmp_less(key.code - 'A', app.session.playback().moment().choices.size())) {
    app.click = [choice = key.code - 'A'](AppState& on) { on.session.choose(choice); };
    return false;
  }
  for (const Command& action : commands()) {
    if (!std::ranges::contains(action.keys, key)) continue;
    action.perform(app);
    return action.repeats;
  }
  return is_typing;
}

std::string Command::key_names(int most) const {
  const auto names = keys | std::views::take(most) | std::views::transform(key_name) | std::ranges::to<std::vector>();
  return fmt::to_string(fmt::join(names, words::text("key.or")));
}

bool command_button(Widgets& widgets, AppState& app, std::string_view name, float width) {
  if (!has_command(name)) return false;
  const Command& action = command(name);
  const bool is_pressed = widgets.button(words::text_for("control", name), action.is_on && action.is_on(app), width);
  if (ImGui::IsItemHovered() && widgets.has_pointer_rested()) {
    const std::string& hint = words::text_for("hint", name);
    widgets.tooltip(action.keys.empty()
                        ? hint
                        : words::text("window.hint_with_keys", {{"hint", hint}, {"keys", action.key_names()}}));
  }
  if (is_pressed) action.perform(app);
  return is_pressed;
}

}  // namespace heapbeat::app
