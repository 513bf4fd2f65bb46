#include <algorithm>
#include <atomic>
#include <future>

#include "app/dialogs/dialogs.hpp"
#include "app/dialogs/file_picker.hpp"
#include "export/export.hpp"
#include "support/files.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

/// Closing it cancels the export.
class ExportingDialog final : public Dialog {
 public:
  ExportingDialog(const exports::Request& request, const session::Session& session)
      : Dialog{words::text("export.title"), {30, 0}},
        file_{request.output},
        job_{std::async(std::launch::async, [this, request, viewpoint = exports::Viewpoint{session}] {
          write_export(request, viewpoint, [this](double done) {
            percent_.store(static_cast<int>(100 * done));
            return !is_closed_.load();
          });
        })} {}
  ~ExportingDialog() override { is_closed_.store(true); }

  bool is_busy() const override { return true; }

  bool draw(Widgets& widgets, AppState& app) override {
    widgets.text(words::text("export.progress", {{"percent", percent_.load()}}));
    if (job_.wait_for(Nanos::zero()) != std::future_status::ready) return true;
    try {
      job_.get();
      app.show(message_dialog(title, words::text("export.done", {{"file", file_}})));
    } catch (const std::exception& error) {
      app.show(message_dialog(words::text("export.failed"), error.what()));
    }
    return false;
  }

 private:
  std::string file_;
  std::atomic<int> percent_{0};
  std::atomic<bool> is_closed_{false};
  std::future<void> job_;
};

class ExportDialog final : public Dialog {
 public:
  explicit ExportDialog(const session::Session& session)
      : Dialog{words::text("export.title"), {58, 34}},
        picker_{folder_of(session.source()), std::filesystem::path{session.source().name}.stem().string()},
        to_{std::to_string(session.playback().last_step() - session.playback().first_step())} {}

  bool draw(Widgets& widgets, AppState& app) override {
    for (const std::string_view kind : {"png", "svg", "gif", "pdf", "worksheet", "html"}) {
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
    unless_declined(app, *file,
                    [request](AppState& on) { on.show(std::make_unique<ExportingDialog>(request, on.session)); });
    return false;
  }

 private:
  bool draw_steps(Widgets& widgets, exports::Request& request) {
    ImGui::AlignTextToFramePadding();
    if (kind_ == "png" || kind_ == "svg") {
      widgets.text(words::text("export.of_this_step"));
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

std::unique_ptr<Dialog> export_dialog(const AppState& app) { return std::make_unique<ExportDialog>(app.session); }

}  // namespace heapbeat::app
