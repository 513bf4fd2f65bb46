#include "app/commands.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "app/dialogs.hpp"
#include "app/gl.hpp"
#include "session/fresh_sources.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

using scene::Panel;
using trace::Grain;

constexpr KeyPress ctrl(int code) { return {.code = code, .ctrl = true}; }
constexpr KeyPress shift(int code) { return {.code = code, .shift = true}; }

Command repeating(Command action) {
  action.repeats = true;
  return action;
}

void toggle_play(Desk& desk) {
  session::Playback& playback = desk.session.playback();
  playback.is_playing() ? playback.pause() : playback.play();
}

void change_speed(Desk& desk, double factor) { desk.speed = std::clamp(desk.speed * factor, 0.25, 256.0); }

template <Grain grain>
Command step_by(std::string_view name, int key) {
  return {name, {{key}}, [](Desk& desk) { desk.grain = grain; }, [](const Desk& desk) { return desk.grain == grain; }};
}

/// A presenter's clicker sends F5 and Shift+F5, as well as Esc, B and the full stop, so none of those is a command.
constexpr int key_of(Panel panel) {
  return std::array{GLFW_KEY_F2, GLFW_KEY_F3, GLFW_KEY_F4, GLFW_KEY_F8}[code(panel)];
}

template <Panel panel>
Command show_panel(std::string_view name) {
  const auto toggle = [](Desk& desk) {
    desk.settings.hidden[code(panel)] ^= true;
    desk.view.maximised.reset();
  };
  return {name, {{key_of(panel)}}, toggle, [](const Desk& desk) { return !desk.settings.hidden[code(panel)]; }};
}

template <Panel panel>
Command maximise_panel(std::string_view name) {
  const auto toggle = [](Desk& desk) {
    desk.view.maximised = desk.view.maximised == panel ? std::nullopt : std::optional{panel};
  };
  return {name, {shift(key_of(panel))}, toggle, [](const Desk& desk) { return desk.view.maximised == panel; }};
}

void change_text_size(Desk& desk, int percent) {
  using session::Settings;
  desk.settings.text_percent =
      std::clamp(desk.settings.text_percent + percent, Settings::least_text_percent, Settings::most_text_percent);
}

void toggle_predict(Desk& desk) {
  desk.session.quiz().is_on ^= true;
  desk.session.quiz().withdraw();
}

void follow_next_thread(Desk& desk) {
  std::vector<trace::Slot> slots = threads_in_order(desk.session.playback().track().main().cursor.state());
  const auto current = std::ranges::find(slots, desk.view.followed);
  const auto next = current == slots.end() ? slots.begin() : current + 1;
  desk.view.followed = next == slots.end() ? trace::nobody : *next;
}

void seek_difference(Desk& desk) {
  session::Playback& playback = desk.session.playback();
  if (!desk.session.variation()) return;
  if (const auto step = playback.track().first_difference()) return playback.seek(*step);
  desk.show(message_dialog(words::text("control.compare"),
                           words::text(playback.track().is_complete() ? "compare.same" : "compare.same_so_far")));
}

void open_next_lesson(Desk& desk) {
  const lessons::Lesson* current = desk.session.source().is_file ? nullptr : lessons::find(desk.session.source().name);
  if (!current || current == &lessons::all().back()) return desk.show(lessons_dialog());
  desk.open(std::next(current)->source());
}

std::string key_name(const KeyPress& key) {
  const std::string named = fmt::format("key.{}", key.code);
  const bool is_named = words::catalogue().contains(named);
  return fmt::format("{}{}{}", key.ctrl ? words::text("key.ctrl") : "", key.shift ? words::text("key.shift") : "",
                     is_named ? words::text(named) : std::string(1, static_cast<char>(key.code)));
}

}  // namespace

std::span<const Command> commands() {
  static const std::vector<Command> all{
      repeating({"step",
                 {{GLFW_KEY_RIGHT}, {GLFW_KEY_PAGE_DOWN}},
                 [](Desk& desk) { desk.session.playback().step_forward(desk.grain); },
                 [](const Desk&) { return true; }}),
      repeating({"back",
                 {{GLFW_KEY_LEFT}, {GLFW_KEY_PAGE_UP}},
                 [](Desk& desk) { desk.session.playback().step_back(desk.grain); }}),
      {"play", {{GLFW_KEY_SPACE}}, toggle_play},
      {"pause", {{GLFW_KEY_SPACE}}, toggle_play},
      {"start", {{GLFW_KEY_HOME}}, [](Desk& desk) { desk.session.playback().seek(0); }},
      {"end", {{GLFW_KEY_END}}, [](Desk& desk) { desk.session.playback().seek_end(); }},
      {"restart", {{'R'}}, [](Desk& desk) { desk.session.restart(); }},
      step_by<Grain::line>("by_line", 'L'),
      step_by<Grain::operation>("by_operation", 'O'),
      step_by<Grain::script>("by_script", 'S'),
      {"slower", {{GLFW_KEY_DOWN}}, [](Desk& desk) { change_speed(desk, 0.5); }},
      {"faster", {{GLFW_KEY_UP}}, [](Desk& desk) { change_speed(desk, 2); }},
      repeating({"zoom_in", {shift(GLFW_KEY_DOWN)}, [](Desk& desk) { desk.view.zoom(+1, 0); }}),
      repeating({"zoom_out", {shift(GLFW_KEY_UP)}, [](Desk& desk) { desk.view.zoom(-1, 0); }}),
      repeating({"pan_left", {shift(GLFW_KEY_LEFT)}, [](Desk& desk) { desk.view.pan(-0.5); }}),
      repeating({"pan_right", {shift(GLFW_KEY_RIGHT)}, [](Desk& desk) { desk.view.pan(+0.5); }}),
      repeating({"time_in", {{'+'}, {'='}}, [](Desk& desk) { ++desk.time_zoom_wanted; }}),
      repeating({"time_out", {{'-'}, {','}}, [](Desk& desk) { --desk.time_zoom_wanted; }}),
      {"time_fit", {{'0'}}, [](Desk& desk) { desk.view.time_zoom = {}; }},
      {"follow", {{'F'}}, follow_next_thread},
      {"simulated",
       {shift('T')},
       [](Desk& desk) { desk.session.set_real_threads(false); },
       [](const Desk& desk) { return !desk.session.has_real_threads(); }},
      {"real_threads",
       {{'T'}},
       [](Desk& desk) { desk.session.set_real_threads(true); },
       [](const Desk& desk) { return desk.session.has_real_threads(); }},
      {"predict", {{'P'}}, toggle_predict, [](const Desk& desk) { return desk.session.quiz().is_on; }},
      {"practice", {shift('P')}, [](Desk& desk) { desk.show(practice_dialog()); }},
      {"what_if", {{'W'}}, [](Desk& desk) { desk.show(what_if_dialog(desk)); }},
      {"undo", {ctrl('Z')}, [](Desk& desk) { desk.session.undo(); }},
      {"redo", {ctrl('Y'), {'Z', true, true}}, [](Desk& desk) { desk.session.redo(); }},
      {"compare",
       {{'C'}},
       [](Desk& desk) { desk.show(compare_dialog()); },
       [](const Desk& desk) { return desk.session.variation() != nullptr; }},
      {"break_it", {ctrl('B')}, [](Desk& desk) { desk.show(rules_dialog()); }},
      {"search", {shift('B')}, [](Desk& desk) { desk.show(search_dialog(desk)); }},
      {"be_scheduler",
       {shift('S')},
       [](Desk& desk) { desk.session.set_scheduling(!desk.session.is_scheduling()); },
       [](const Desk& desk) { return desk.session.is_scheduling(); }},
      {"difference", {{'D'}}, seek_difference},
      {"edit",
       {{'E'}, ctrl('E')},
       [](Desk& desk) { desk.is_editing = !desk.is_editing; },
       [](const Desk& desk) { return desk.is_editing; }},
      {"lessons", {ctrl('L')}, [](Desk& desk) { desk.show(lessons_dialog()); }},
      {"next_lesson", {{'N'}}, open_next_lesson},
      {"file", {ctrl('R')}, [](Desk& desk) { desk.show(file_dialog()); }},
      {"open", {ctrl('O')}, [](Desk& desk) { desk.show(open_dialog(desk)); }},
      {"save", {ctrl('S')}, [](Desk& desk) { desk.save(); }},
      {"save_as", {{'S', true, true}}, [](Desk& desk) { desk.show(save_dialog(desk, nullptr)); }},
      {"export", {{'X'}}, [](Desk& desk) { desk.show(export_dialog(desk)); }},
      {"pool_sandbox", {ctrl('N')}, [](Desk& desk) { desk.open(session::pool_sandbox()); }},
      {"heap_sandbox", {ctrl('H')}, [](Desk& desk) { desk.open(session::heap_sandbox()); }},
      {"view", {{'V'}}, [](Desk& desk) { desk.show(view_dialog()); }},
      repeating({"larger_text", {ctrl('+'), ctrl('=')}, [](Desk& desk) { change_text_size(desk, +10); }}),
      repeating({"smaller_text", {ctrl('-')}, [](Desk& desk) { change_text_size(desk, -10); }}),
      {"usual_text", {ctrl('0')}, [](Desk& desk) { desk.settings.text_percent = 100; }},
      show_panel<Panel::heap>("show_heap"),
      show_panel<Panel::threads>("show_threads"),
      show_panel<Panel::code>("show_code"),
      show_panel<Panel::timeline>("show_timeline"),
      maximise_panel<Panel::heap>("maximise_heap"),
      maximise_panel<Panel::threads>("maximise_threads"),
      maximise_panel<Panel::code>("maximise_code"),
      maximise_panel<Panel::timeline>("maximise_timeline"),
      {"full_screen",
       {{GLFW_KEY_F11}},
       [](Desk& desk) { desk.is_full_screen = !desk.is_full_screen; },
       [](const Desk& desk) { return desk.is_full_screen; }},
      {"keys", {{GLFW_KEY_F1}, {'K'}}, [](Desk& desk) { desk.show(keys_dialog()); }},
      {"quit", {ctrl('Q')}, [](Desk& desk) { desk.leave_document([](Desk& left) { left.is_quitting = true; }); }},
  };
  return all;
}

const Command& command(std::string_view name) { return *std::ranges::find(commands(), name, &Command::name); }

bool perform_key(Desk& desk, const KeyPress& key, bool is_typing) {
  if (desk.dialog || desk.next_dialog) {
    const bool is_clickers = key == KeyPress{GLFW_KEY_PAGE_DOWN} || key == KeyPress{GLFW_KEY_PAGE_UP};
    if (!is_clickers || !desk.dismiss_dialog())
      return key.code != GLFW_KEY_ENTER && key.code != GLFW_KEY_ESCAPE && (is_typing || key.code != GLFW_KEY_SPACE);
  } else if (const bool is_function_key = key.code >= GLFW_KEY_F1 && key.code <= GLFW_KEY_F12;
             is_typing && !is_function_key && (!key.ctrl || key.code == 'Z' || key.code == 'Y')) {
    return true;
  }
  if (key.code >= '1' && key.code <= '9' && !key.ctrl) {
    desk.session.choose(key.code - '1');
    return false;
  }
  for (const Command& action : commands()) {
    if (std::ranges::count(action.keys, key) == 0) continue;
    action.perform(desk);
    return action.repeats;
  }
  return is_typing;
}

std::string Command::key_names() const {
  std::vector<std::string> names;
  std::ranges::transform(keys | std::views::take(2), std::back_inserter(names), key_name);
  return fmt::to_string(fmt::join(names, words::text("key.or")));
}

bool command_button(Widgets& widgets, Desk& desk, std::string_view name, float width) {
  const Command& action = command(name);
  const bool is_pressed = widgets.button(words::text_for("control", name), action.is_on && action.is_on(desk), width);
  if (ImGui::IsItemHovered() && widgets.has_pointer_rested()) {
    widgets.tooltip(
        words::text("window.hint_with_keys", {{"hint", words::text_for("hint", name)}, {"keys", action.key_names()}}));
  }
  if (is_pressed) action.perform(desk);
  return is_pressed;
}

}  // namespace heapbeat::app
