#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/app_state.hpp"
#include "app/backend/window.hpp"

namespace heapbeat::app {

/// Something that the user can do. Buttons, keys and tooltips all come from this one table.
struct Command {
  std::string_view name;  // its key in the catalogue's sections `control` and `hint`
  std::vector<KeyPress> keys;
  void (*perform)(AppState&) = nullptr;
  bool (*is_on)(const AppState&) = nullptr;
  bool repeats = false;  // while its key is held

  /// "Right or Page Down"
  std::string key_names() const;
};

std::span<const Command> commands();
const Command& command(std::string_view name);

/// While text is being typed, only keys that mean nothing to a text field count; in a dialog, only a clicker's.
/// Returns whether the key may repeat while it is held.
bool perform_key(AppState& app, const KeyPress& key, bool is_typing);

/// A button that performs it, and says what it does and which keys do the same. Returns whether it was pressed.
bool command_button(Widgets& widgets, AppState& app, std::string_view name, float width = 0);

}  // namespace heapbeat::app
