#include "app/dialogs/file_picker.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "support/files.hpp"

namespace heapbeat::app {
namespace {

bool is_scenario_name(const std::filesystem::path& path) {
  const std::string ending = file_ending(path);
  return ending == ".yaml" || ending == ".yml" || ending == ".json";
}

/// Browsers drop a leading dot, and put every download into the one folder.
std::optional<std::filesystem::path> download_name(std::string typed) {
  std::ranges::replace(typed, '/', '-');
  typed.erase(0, typed.find_first_not_of(". "));
  return typed.empty() ? std::nullopt : std::optional{typed};
}

}  // namespace

FilePicker::FilePicker(const std::filesystem::path& folder, std::string name) : typed_{std::move(name)} {
  enter(folder);
}

void FilePicker::enter(const std::filesystem::path& folder) {
  std::error_code error;
  folder_ = std::filesystem::weakly_canonical(std::filesystem::absolute(folder / ".", error), error);
  items_.clear();
  for (std::filesystem::directory_iterator entry{folder_, error}, end; entry != end; entry.increment(error)) {
    std::string name = entry->path().filename().string();
    const bool is_file = !entry->is_directory(error);
    if (!name.starts_with('.') && (!is_file || is_scenario_name(name))) items_.push_back({is_file, std::move(name)});
  }
  std::ranges::sort(items_);
  items_.insert(items_.begin(), {false, ".."});
}

std::optional<std::filesystem::path> FilePicker::choose(const std::string& name) {
  std::filesystem::path path = folder_ / name;
  if (std::error_code ignored; !is_directory(path, ignored)) return path;
  enter(path);
  wants_keyboard_ = true;
  return std::nullopt;
}

std::optional<std::filesystem::path> FilePicker::draw(Widgets& widgets, const std::string& button) {
  if (!is_in_browser) widgets.paragraph(folder_.string(), widgets.theme().quiet.strong);
  if (std::exchange(wants_keyboard_, false)) ImGui::SetKeyboardFocusHere();
  const float room = ImGui::GetContentRegionAvail().x / widgets.em() - widgets.button_width(button) - 0.4F;
  bool is_entered = widgets.text_field("path", typed_, room);
  ImGui::SameLine();
  is_entered |= widgets.button(button, true);
  if (is_in_browser) return is_entered ? download_name(typed_) : std::nullopt;

  std::optional<std::string> clicked;
  ImGui::BeginChild("files", {0, 0}, true);
  ImGuiListClipper visible;
  visible.Begin(static_cast<int>(items_.size()));
  while (visible.Step()) {
    for (int number = visible.DisplayStart; number < visible.DisplayEnd; ++number) {
      const Item& item = items_[number];
      if (widgets.row(number, item.is_file ? item.name : item.name + "/")) clicked = item.name;
    }
  }
  ImGui::EndChild();
  if (clicked) return choose(*clicked);
  if (!is_entered) return std::nullopt;
  auto chosen = choose(typed_);
  if (!chosen) typed_.clear();
  return chosen;
}

}  // namespace heapbeat::app
