#include "app/commands.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "app/dialogs.hpp"
#include "app/gl.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

using trace::Grain;

constexpr KeyPress ctrl(int code) { return {.code = code, .ctrl = true}; }
constexpr KeyPress shift(int code) { return {.code = code, .shift = true}; }

void toggle_play(Desk& desk) {
  session::Playback& playback = desk.session.playback();
  playback.is_playing() ? playback.pause() : playback.play();
}

void change_speed(Desk& desk, double factor) { desk.speed = std::clamp(desk.speed * factor, 0.25, 256.0); }

template <Grain grain>
Command step_by(std::string_view name, int key) {
  return {name, {{key}}, [](Desk& desk) { desk.grain = grain; }, [](const Desk& desk) { return desk.grain == grain; }};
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
      {"step",
       {{GLFW_KEY_RIGHT}, {GLFW_KEY_PAGE_DOWN}},
       [](Desk& desk) { desk.session.playback().step_forward(desk.grain); },
       [](const Desk&) { return true; }},
      {"back",
       {{GLFW_KEY_LEFT}, {GLFW_KEY_PAGE_UP}},
       [](Desk& desk) { desk.session.playback().step_back(desk.grain); }},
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
      {"zoom_in", {shift(GLFW_KEY_DOWN)}, [](Desk& desk) { desk.view.zoom(+1, 0); }},
      {"zoom_out", {shift(GLFW_KEY_UP)}, [](Desk& desk) { desk.view.zoom(-1, 0); }},
      {"pan_left", {shift(GLFW_KEY_LEFT)}, [](Desk& desk) { desk.view.pan(-0.5); }},
      {"pan_right", {shift(GLFW_KEY_RIGHT)}, [](Desk& desk) { desk.view.pan(+0.5); }},
      {"simulated",
       {shift('T')},
       [](Desk& desk) { desk.session.set_real_threads(false); },
       [](const Desk& desk) { return !desk.session.has_real_threads(); }},
      {"real_threads",
       {{'T'}},
       [](Desk& desk) { desk.session.set_real_threads(true); },
       [](const Desk& desk) { return desk.session.has_real_threads(); }},
      {"lessons", {ctrl('L')}, [](Desk& desk) { desk.show(lessons_dialog()); }},
      {"open", {ctrl('O')}, [](Desk& desk) { desk.show(open_dialog(desk)); }},
      {"quit", {ctrl('Q')}, [](Desk& desk) { desk.is_quitting = true; }},
  };
  return all;
}

const Command& command(std::string_view name) { return *std::ranges::find(commands(), name, &Command::name); }

const Command* command_for(const KeyPress& key) {
  const auto found =
      std::ranges::find_if(commands(), [&](const Command& it) { return std::ranges::count(it.keys, key) > 0; });
  return found == commands().end() ? nullptr : &*found;
}

std::string Command::key_names() const {
  std::vector<std::string> names;
  std::ranges::transform(keys, std::back_inserter(names), key_name);
  return fmt::to_string(fmt::join(names, ", "));
}

void command_button(Widgets& widgets, Desk& desk, std::string_view name, float width) {
  const Command& action = command(name);
  if (widgets.button(words::text_for("control", name), action.is_on && action.is_on(desk), width)) action.perform(desk);
  if (!ImGui::IsItemHovered() || !widgets.has_pointer_rested()) return;
  const std::string& hint = words::text_for("hint", name);
  widgets.tooltip(action.keys.empty()
                      ? hint
                      : words::text("window.hint_with_keys", {{"hint", hint}, {"keys", action.key_names()}}));
}

}  // namespace heapbeat::app
