#include "app/desk.hpp"
#include "app/dialogs.hpp"
#include "app/file_picker.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

class OpenDialog final : public Dialog {
 public:
  explicit OpenDialog(const std::filesystem::path& folder)
      : Dialog{words::text("window.open"), {44, 32}}, picker_{folder, ""} {}

  bool draw(Widgets& widgets, Desk& desk) override {
    const auto file = picker_.draw(widgets, words::text("window.open_button"));
    if (file) desk.open(file->string());
    return !file;
  }

 private:
  FilePicker picker_;
};

}  // namespace

std::unique_ptr<Dialog> open_dialog(const Desk& desk) {
  const lessons::Source& source = desk.session.source();
  return std::make_unique<OpenDialog>(source.is_file ? std::filesystem::path{source.name}.parent_path() : "");
}

}  // namespace heapbeat::app
