#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "lessons/lessons.hpp"
#include "scene/view.hpp"

namespace heapbeat::session {

/// The user's preferences, which are saved between launches.
struct Settings {
  static constexpr int least_text_percent = 70;
  static constexpr int most_text_percent = 200;

  std::string theme = "light";
  int text_percent = 100;
  scene::PanelSet hidden{};
  std::vector<std::string> recent_files;  // newest first
  std::set<std::string> lessons_done;
  bool has_seen_welcome = false;

  void note_file(const std::string& path);

  /// The first lesson that is not done, or the first of all once the course is.
  const lessons::Lesson& lesson_to_do() const;

  bool operator==(const Settings&) const = default;
};

/// Under XDG_CONFIG_HOME, or else ~/.config; empty if there is no home.
std::filesystem::path settings_path();

/// Missing or invalid settings get their defaults. A file that cannot be parsed is copied to NAME.damaged.
Settings read_settings_file(const std::filesystem::path& path);

/// Writes only the settings that differ between `before` and `after`, so changes made by other windows are kept.
/// Throws std::system_error.
void update_settings_file(const std::filesystem::path& path, const Settings& before, const Settings& after);

}  // namespace heapbeat::session
