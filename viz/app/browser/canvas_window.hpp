#pragma once

#include <optional>
#include <string>

#include <nlohmann/json_fwd.hpp>

#include "app/backend/window.hpp"

namespace heapbeat::app {

/// The page's canvas. The page's script listens to the browser, and hands on what it hears as JSON.
class CanvasWindow final : public Window {
 public:
  /// Throws if the browser has no WebGL 2.
  CanvasWindow();

  /// Takes an event of the size, the pointer, the keyboard or the clipboard. assets/page/types.d.ts lists them.
  void take(const nlohmann::json& event);

  /// What the user has copied since the last call.
  static std::optional<std::string> take_copied();

  /// Where an input method should show what is being composed; empty unless a text field has the keyboard.
  static std::optional<scene::Vec> caret();
};

}  // namespace heapbeat::app
