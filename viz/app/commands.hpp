#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/app_state.hpp"
#include "app/backend/keyboard.hpp"

namespace heapbeat::app {

/// An action that the user can trigger. Buttons, shortcuts and tooltips all come from the table in `commands()`.
struct Command {
  std::string_view name;  // its key in the sections `control` and `hint` of the wording catalogue
  std::vector<KeyPress> keys;
  void (*perform)(AppState&) = nullptr;
  bool (*is_on)(const AppState&) = nullptr;
  bool repeats = false;  // whether holding the key down repeats the command

  /// The shortcuts as shown to the user, such as "Right or Page Down".
  std::string key_names(int most = 2) const;
};

/// The commands and shortcuts of this platform.
std::span<const Command> commands();
bool has_command(std::string_view name);
const Command& command(std::string_view name);

/// Runs the key's command. Text fields keep their own keys, and dialogs all but Page Up and Page Down (for clickers).
/// Returns whether the key may repeat while it is held.
bool perform_key(AppState& app, const KeyPress& key, bool is_typing);

/// Draws a command's button, with a tooltip, and runs the command if it is pressed. Returns whether it was.
bool command_button(Widgets& widgets, AppState& app, std::string_view name, float width = 0);

}  // namespace heapbeat::app
