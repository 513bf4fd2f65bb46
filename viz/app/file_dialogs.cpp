#include <filesystem>
#include <system_error>

#include "app/commands.hpp"
#include "app/dialogs.hpp"
#include "app/file_picker.hpp"
#include "format/text_file.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

class FileDialog final : public Dialog {
 public:
  FileDialog() : Dialog{words::text("control.file"), {44, 0}} {}

  bool draw(Widgets& widgets, Desk& desk) override {
    bool is_done = false;
    for (const std::string_view name :
         {"open", "save", "save_as", "pool_sandbox", "heap_sandbox", "practice", "undo", "redo", "export"}) {
      if (name != "open" && name != "pool_sandbox" && name != "undo") ImGui::SameLine();
      is_done |= command_button(widgets, desk, name, 11);
      if (name == "open") focus_on_opening();
    }
    const std::vector<std::string> recent = desk.settings.recent_files;
    if (!recent.empty()) widgets.text(words::text("file.recent"), widgets.theme().quiet.strong);
    for (std::size_t number = 0; number < recent.size(); ++number) {
      if (!widgets.row(static_cast<int>(number), recent[number])) continue;
      desk.open_file(recent[number]);
      is_done = true;
    }
    return !is_done;
  }
};

class OpenDialog final : public Dialog {
 public:
  explicit OpenDialog(const lessons::Source& source)
      : Dialog{words::text("window.open"), {44, 32}}, picker_{folder_of(source), ""} {}

  bool draw(Widgets& widgets, Desk& desk) override {
    const auto file = picker_.draw(widgets, words::text("window.open_button"));
    if (file) desk.open_file(file->string());
    return !file;
  }

 private:
  FilePicker picker_;
};

class SaveDialog final : public Dialog {
 public:
  SaveDialog(const lessons::Source& source, Desk::Action then)
      : Dialog{words::text("file.save_as"), {44, 32}},
        picker_{folder_of(source), std::filesystem::path{source.name}.stem().string() +
                                       (format::file_ending(source.name) == ".json" ? ".json" : ".yaml")},
        then_{std::move(then)} {}

  bool draw(Widgets& widgets, Desk& desk) override {
    auto file = picker_.draw(widgets, words::text("file.save"));
    if (!file) return true;
    if (!file->has_extension()) *file += ".yaml";
    const Desk::Action save = [path = file->string(), then = then_](Desk& on) { on.save_as(path, then); };
    unless_declined(desk, *file, save);
    return false;
  }

 private:
  FilePicker picker_;
  Desk::Action then_;
};

}  // namespace

std::filesystem::path folder_of(const lessons::Source& source) {
  return source.is_file ? std::filesystem::path{source.name}.parent_path() : "";
}

void unless_declined(Desk& desk, const std::filesystem::path& file, const Desk::Action& write) {
  if (std::error_code ignored; !exists(file, ignored)) return write(desk);
  desk.show(message_dialog(words::text("file.exists"), file.string(), {{"file.cancel"}, {"file.replace", write}}));
}

std::unique_ptr<Dialog> file_dialog() { return std::make_unique<FileDialog>(); }

std::unique_ptr<Dialog> open_dialog(const Desk& desk) { return std::make_unique<OpenDialog>(desk.session.source()); }

std::unique_ptr<Dialog> save_dialog(const Desk& desk, Desk::Action then) {
  return std::make_unique<SaveDialog>(desk.session.source(), std::move(then));
}

}  // namespace heapbeat::app
