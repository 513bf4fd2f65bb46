#include <exception>
#include <optional>

#include "app/dialogs/dialogs.hpp"
#include "explore/search.hpp"
#include "words/catalogue.hpp"
#include "words/search_words.hpp"

namespace heapbeat::app {

Dialog search_dialog(AppState& state) {
  const std::string title = words::text("control.search");
  session::Background& background = state.session.background();
  // Closing the dialog destroys the search, which cancels it. That may take many frames, so it is left to a job.
  const std::shared_ptr<explore::Search> search{
      new explore::Search{state.session.run().surveyed().scenario, {}, background.pump},
      [&background](explore::Search* ended) { background.dispose(std::shared_ptr<explore::Search>{ended}); }};
  const auto draw = [search, title](Widgets& widgets, AppState& app) {
    std::optional<explore::SearchResult> finding;
    try {
      finding = search->wait_for(Nanos::zero());
    } catch (const std::exception& error) {
      app.show(message_dialog(title, error.what()));
      return false;
    }
    if (!finding) {
      widgets.paragraph(words::progress_text(search->progress()));
      if (widgets.button(words::text("breaking.stop"))) search->cancel();
      focus_on_opening();
      return true;
    }
    std::string lines;
    for (const std::string& line : words::finding_lines(*finding)) lines += (lines.empty() ? "" : "\n") + line;
    const AppState::Action watch = [departures = finding->departures](AppState& on) {
      on.click = [departures](AppState& later) { later.session.watch_departures(departures); };
    };
    const bool has_failed = finding->verdict == explore::Outcome::failed;
    app.show(message_dialog(title, lines, {has_failed ? Reply{"breaking.watch", watch} : Reply{"window.ok"}}));
    return false;
  };
  return {title, {48, 0}, draw, true, [search] { return search->advance(Nanos::zero()); }};
}

}  // namespace heapbeat::app
