#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "support/process.hpp"

namespace heapbeat::testing {

/// The command, run on the tests' own X server. It may begin with variables, as in LANG=C.
Command on_display(Command command);

/// The real binary on an X server of its own, driven by real keys and clicks and read through `--describe`.
class Driver {
 public:
  struct Place {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
  };

  /// The home folder holds its settings, and is its working folder. A launcher is a command that starts it.
  Driver(const ScratchFolder& home, const Command& arguments, const Command& launcher = {});

  void press(const std::string& keys, int times = 1);
  void type(const std::string& text);
  void point_at(const std::string& text, const std::string& kind = "");
  void click(const std::string& text, const std::string& kind = "");

  /// Gives what it printed.
  std::string xdotool(Command arguments);
  std::string window_id();

  /// As the button in its title bar does.
  void close();

  /// Waits for the window to come to rest, and gives what it shows then.
  const nlohmann::json& frame();

  /// These wait until it is so, and fail the test if it never is.
  void expect(const std::function<bool(const nlohmann::json&)>& condition, const std::string& what);
  void expect_text(const std::string& part);
  void expect_caption(const std::string& part);
  void expect_step(int step);

  /// At rest; `part` may be anywhere in a text.
  bool shows(const std::string& part);
  Place place_of(const std::string& text, const std::string& kind = "");

  Process& process() { return *app_; }
  const nlohmann::json& latest();

 private:
  void send(Command arguments);

  const ScratchFolder& home_;
  std::optional<Process> app_;
  nlohmann::json latest_ = {{"frame", 0}, {"settled", false}};
};

/// A launcher under which every other folder is read-only.
inline Command confined_to(const ScratchFolder& folder) { return {CONFINE_BINARY, folder.path_of("")}; }

}  // namespace heapbeat::testing
