#include <filesystem>
#include <system_error>

#include "app/commands.hpp"
#include "app/dialogs/dialogs.hpp"
#include "app/dialogs/file_picker.hpp"
#include "support/files.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {

std::filesystem::path folder_of(const lessons::Source& source) {
  return source.is_file ? std::filesystem::path{source.name}.parent_path() : "";
}

void unless_declined(AppState& app, const std::filesystem::path& file, const AppState::Action& write) {
  if (std::error_code ignored; !exists(file, ignored)) return write(app);
  app.show(message_dialog(words::text("file.exists"), file.string(), {{"file.cancel"}, {"file.replace", write}}));
}

Dialog file_dialog() {
  const auto draw = [](Widgets& widgets, AppState& app) {
    bool is_done = false;
    for (const std::string_view name :
         {"open", "save", "save_as", "pool_sandbox", "heap_sandbox", "practice", "undo", "redo", "export"}) {
      if (!has_command(name)) continue;
      if (name != "open" && name != "pool_sandbox" && name != "undo") ImGui::SameLine();
      is_done |= command_button(widgets, app, name, 11);
      if (name == "open") focus_on_opening();
    }
    const std::vector<std::string> recent = app.settings.recent_files;
    if (!recent.empty()) widgets.text(words::text("file.recent"), widgets.theme().quiet.strong);
    for (std::size_t number = 0; number < recent.size(); ++number) {
      if (!widgets.row(static_cast<int>(number), recent[number])) continue;
      app.open_file(recent[number]);
      is_done = true;
    }
    return !is_done;
  };
  return {words::text("control.file"), {44, 0}, draw};
}

Dialog open_dialog(const lessons::Source& source) {
  const auto draw = [picker = FilePicker{folder_of(source), ""}](Widgets& widgets, AppState& app) mutable {
    const auto file = picker.draw(widgets, words::text("window.open_button"));
    if (file) app.open_file(file->string());
    return !file;
  };
  return {words::text("window.open"), {44, FilePicker::dialog_height}, draw};
}

Dialog save_dialog(const lessons::Source& source, const AppState::Action& then) {
  const std::string name =
      std::filesystem::path{source.name}.stem().string() + (file_ending(source.name) == ".json" ? ".json" : ".yaml");
  const auto draw = [picker = FilePicker{folder_of(source), name}, then](Widgets& widgets, AppState& app) mutable {
    auto file = picker.draw(widgets, words::text("file.save"));
    if (!file) return true;
    if (!file->has_extension()) *file += ".yaml";
    const AppState::Action save = [path = file->string(), then](AppState& on) { on.save_as(path, then); };
    unless_declined(app, *file, save);
    return false;
  };
  return {words::text("file.save_as"), {44, FilePicker::dialog_height}, draw};
}

}  // namespace heapbeat::app
