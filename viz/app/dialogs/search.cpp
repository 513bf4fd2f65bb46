#include <exception>
#include <optional>

#include "app/dialogs/dialogs.hpp"
#include "explore/search.hpp"
#include "words/catalogue.hpp"
#include "words/search_words.hpp"

namespace heapbeat::app {
namespace {

/// Shows the progress of a search through other thread schedules. Closing the dialog cancels the search.
class SearchDialog final : public Dialog {
 public:
  explicit SearchDialog(session::Session& session)
      : Dialog{words::text("control.search"), {48, 0}},
        background_{session.background()},
        search_{std::make_shared<explore::Search>(session.run().shared_scenario(), explore::SearchOptions{},
                                                  background_.pump)} {}
  ~SearchDialog() override { background_.dispose(std::move(search_)); }

  bool is_busy() const override { return true; }

  bool draw(Widgets& widgets, AppState& app) override {
    std::optional<explore::SearchResult> finding;
    try {
      finding = search_->wait_for(Nanos::zero());
    } catch (const std::exception& error) {
      app.show(message_dialog(title, error.what()));
      return false;
    }
    if (!finding) {
      widgets.paragraph(words::progress_text(search_->progress()));
      if (widgets.button(words::text("breaking.stop"))) search_->cancel();
      focus_on_opening();
      return true;
    }
    std::string lines;
    for (const std::string& line : words::finding_lines(*finding)) lines += (lines.empty() ? "" : "\n") + line;
    const AppState::Action watch = [departures = finding->departures](AppState& on) {
      on.session.watch_departures(departures);
    };
    const bool has_failed = finding->verdict == explore::Outcome::failed;
    app.show(message_dialog(title, lines, {has_failed ? Reply{"breaking.watch", watch} : Reply{"window.ok"}}));
    return false;
  }

 private:
  session::Background& background_;
  std::shared_ptr<explore::Search> search_;
};

}  // namespace

std::unique_ptr<Dialog> search_dialog(AppState& app) { return std::make_unique<SearchDialog>(app.session); }

}  // namespace heapbeat::app
