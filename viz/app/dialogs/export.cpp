#include "export/export.hpp"
#include "app/dialogs/dialogs.hpp"
#include "app/dialogs/file_picker.hpp"
#include "support/files.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

void start_export(AppState& app, const exports::Request& request) {
  const auto work = [&app, request, viewpoint = exports::Viewpoint{app.session}]() mutable {
    std::string heading = words::text("export.title");
    std::string message = words::text(is_in_browser ? "export.downloaded" : "export.done", {{"file", request.output}});
    try {
      write_export(request, std::move(viewpoint));
    } catch (const std::exception& error) {
      heading = words::text("export.failed");
      message = error.what();
    }
    return [&app, heading, message] { app.show(message_dialog(heading, message)); };
  };
  app.session.background().start(SIZE_MAX, words::text("export.title"), work);
}

class ExportForm {
 public:
  explicit ExportForm(const session::Session& session)
      : picker_{folder_of(session.source()), std::filesystem::path{session.source().name}.stem().string()},
        to_{std::to_string(session.playback().last_step() - session.playback().first_step())} {}

  bool operator()(Widgets& widgets, AppState& app) {
    for (const std::string_view kind : {"png", "svg", "gif", "pdf", "worksheet", "html", "java"}) {
      if (kind == "pdf") ImGui::NewLine();
      if (widgets.button(words::text_for("export", kind), kind == kind_)) kind_ = kind;
      ImGui::SameLine();
    }
    ImGui::NewLine();
    exports::Request request{.panel = app.session.variation() ? std::nullopt : app.view.maximised,
                             .view = app.view,
                             .theme = app.settings.theme,
                             .is_worksheet = kind_ == "worksheet"};
    const bool has_steps = draw_steps(widgets, request);
    auto file = picker_.draw(widgets, words::text("export.button"));
    if (!file || !has_steps) return true;

    const std::string ending = "." + std::string{request.is_worksheet ? "pdf" : kind_};
    if (file_ending(*file) != ending) *file += ending;
    request.output = file->string();
    unless_declined(app, *file, [request](AppState& on) { start_export(on, request); });
    return false;
  }

 private:
  bool draw_steps(Widgets& widgets, exports::Request& request) {
    ImGui::AlignTextToFramePadding();
    if (kind_ == "png" || kind_ == "svg" || kind_ == "java") {
      widgets.text(words::text(kind_ == "java" ? "export.of_the_program" : "export.of_this_step"));
      return true;
    }
    for (const auto& [label, typed] : {std::pair{"export.of_steps", &from_}, std::pair{"export.to_step", &to_}}) {
      widgets.text(words::text(label));
      ImGui::SameLine();
      widgets.text_field(label, *typed, 5);
      ImGui::SameLine();
    }
    request.from = typed_number(from_);
    request.to = typed_number(to_);
    widgets.text(request.from && request.to ? "" : words::text("export.bad_steps"), widgets.theme().danger.strong);
    return request.from && request.to;
  }

  FilePicker picker_;
  std::string_view kind_ = "png";
  std::string from_ = "0";
  std::string to_;
};

}  // namespace

Dialog export_dialog(const AppState& app) {
  return {words::text("export.title"), {48, FilePicker::dialog_height}, ExportForm{app.session}};
}

}  // namespace heapbeat::app
