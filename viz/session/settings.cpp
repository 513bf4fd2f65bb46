#include "session/settings.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <system_error>

#include <fmt/format.h>

#include "format/load_error.hpp"
#include "format/quoted.hpp"
#include "format/yaml/tree.hpp"
#include "scene/drawing/theme.hpp"
#include "session/file_lock.hpp"
#include "support/enum_names.hpp"
#include "support/files.hpp"
#include "support/utf8.hpp"

namespace heapbeat::session {
namespace {

constexpr std::size_t most_recent_files = 8;

void read_setting(Settings& settings, const std::string& key, const format::YamlNode& value) {
  if (key == "theme" && scene::find_theme(value.text)) settings.theme = value.text;
  if (key == "welcomed") settings.has_seen_welcome = value.text == "true";
  if (key == "text_percent") {
    std::from_chars(value.text.data(), value.text.data() + value.text.size(), settings.text_percent);
    settings.text_percent =
        std::clamp(settings.text_percent, Settings::least_text_percent, Settings::most_text_percent);
  }
  for (const format::YamlNode* item : value.items) {
    if (key == "recent" && !item->text.empty() && settings.recent_files.size() < most_recent_files)
      settings.recent_files.push_back(item->text);
    if (key == "done") settings.lessons_done.insert(item->text);
    if (const auto panel = enum_named<scene::Panel>(item->text); panel && key == "hidden")
      settings.hidden[code(*panel)] = true;
  }
}

std::string settings_text(const Settings& settings) {
  std::vector<std::string_view> hidden;
  for (const scene::Panel panel : enum_values<scene::Panel>) {
    if (settings.hidden[code(panel)]) hidden.push_back(name_of(panel));
  }
  std::string text =
      fmt::format("version: 1\ntheme: {}\ntext_percent: {}\nhidden: [{}]\nwelcomed: {}\nrecent:\n", settings.theme,
                  settings.text_percent, fmt::join(hidden, ", "), settings.has_seen_welcome);
  for (const std::string& file : settings.recent_files) text += fmt::format("  - {}\n", format::quoted(file));
  text += "done:\n";
  for (const std::string& lesson : settings.lessons_done) text += fmt::format("  - {}\n", format::quoted(lesson));
  return text;
}

}  // namespace

void Settings::note_file(const std::string& path) {
  std::error_code ignored;
  const std::string whole = std::filesystem::absolute(path, ignored).lexically_normal();
  if (well_formed(whole) != whole) return;  // a path that is not valid UTF-8 cannot be stored in YAML
  std::erase(recent_files, whole);
  recent_files.insert(recent_files.begin(), whole);
  recent_files.resize(std::min(recent_files.size(), most_recent_files));
}

const lessons::Lesson& Settings::lesson_to_do() const {
  const auto to_do = std::ranges::find_if(
      lessons::all(), [&](const lessons::Lesson& it) { return !lessons_done.contains(std::string{it.name}); });
  return to_do == lessons::all().end() ? lessons::all().front() : *to_do;
}

std::filesystem::path settings_path() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets one
    return std::filesystem::path{value ? value : ""};
  };
  if (!variable("XDG_CONFIG_HOME").empty()) return variable("XDG_CONFIG_HOME") / "heapbeat/settings.yaml";
  return variable("HOME").empty() ? "" : variable("HOME") / ".config/heapbeat/settings.yaml";
}

Settings read_settings_file(const std::filesystem::path& path) {
  Settings settings;
  try {
    const format::YamlTree file{format::read_text_file(path), path.string()};
    for (const auto& [key, value] : file.root().entries) read_setting(settings, key->text, *value);
  } catch (const format::LoadError&) {
    std::error_code ignored;
    copy_file(path, path.string() + ".damaged", std::filesystem::copy_options::overwrite_existing, ignored);
  }
  return settings;
}

void update_settings_file(const std::filesystem::path& path, const Settings& before, const Settings& after) {
  create_directories(path.parent_path());
  const FileLock lock{path.string() + ".lock", FileLock::Wait::yes};
  Settings stored = read_settings_file(path);
  const auto take_if_changed = [](auto& kept, const auto& old, const auto& now) { kept = old == now ? kept : now; };
  take_if_changed(stored.theme, before.theme, after.theme);
  take_if_changed(stored.text_percent, before.text_percent, after.text_percent);
  take_if_changed(stored.has_seen_welcome, before.has_seen_welcome, after.has_seen_welcome);
  for (std::size_t panel = 0; panel < stored.hidden.size(); ++panel)
    take_if_changed(stored.hidden[panel], before.hidden[panel], after.hidden[panel]);
  if (after.recent_files != before.recent_files) stored.note_file(after.recent_files.front());
  stored.lessons_done.insert(after.lessons_done.begin(), after.lessons_done.end());
  write_file(path, settings_text(stored));
}

}  // namespace heapbeat::session
