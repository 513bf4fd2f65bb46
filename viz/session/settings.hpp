#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "scene/view.hpp"

namespace heapbeat::session {

/// What lasts from one start to the next.
struct Settings {
  static constexpr int least_text_percent = 70;
  static constexpr int most_text_percent = 200;

  std::string theme = "light";
  int text_percent = 100;
  scene::PanelSet hidden{};
  std::vector<std::string> recent_files;  // newest first
  bool has_seen_welcome = false;

  void note_file(const std::string& path);

  bool operator==(const Settings&) const = default;
};

/// Under XDG_CONFIG_HOME, or else ~/.config; empty if there is no home.
std::filesystem::path settings_path();

/// Whatever is missing or makes no sense gets its default. A file that is no YAML at all is copied to NAME.damaged.
Settings read_settings_file(const std::filesystem::path& path);

/// Makes in the file the changes that lead from `before` to `after`, and keeps those of other windows.
/// Throws std::system_error.
void update_settings_file(const std::filesystem::path& path, const Settings& before, const Settings& after);

}  // namespace heapbeat::session
