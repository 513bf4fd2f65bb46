#include "app/commands.hpp"
#include "app/dialogs/dialogs.hpp"
#include "app/frame.hpp"
#include "play/narration.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

/// A lesson that the viewer has not changed is opened afresh, so that leaving it will not ask about saving.
void switch_version(AppState& app, bool is_broken) {
  const lessons::Lesson* lesson = app.lesson();
  if (!lesson || app.session.document().has_edits()) return app.session.set_broken(is_broken);
  app.open(is_broken ? lessons::as_taught(lesson->source()) : lesson->source());
}

Offer thing_to_try(const format::Scenario& scenario) {
  if (scenario.broken) {
    const bool is_broken = play::is_broken_run(scenario);
    return {words::text(is_broken ? "offer.restore" : "offer.strike"),
            [=](AppState& app) { switch_version(app, !is_broken); }};
  }
  if (scenario.is_heap_only) return {words::text("offer.practise"), command("practice").perform};
  const session::Variation variation{scenario.to_try.value_or(format::Difference{})};
  if (scenario.to_try && variation.is_allowed_by(scenario)) {
    return {words::text("offer.compare", {{"change", variation.after(scenario)}}),
            [=](AppState& app) { app.session.compare(variation); }};
  }
  return {words::text("offer.what_if"), [](AppState& app) {
            app.session.playback().seek(0);
            command("what_if").perform(app);
          }};
}

}  // namespace

std::vector<Offer> offers_at_end(const AppState& app) {
  const format::Scenario& scenario = app.session.run().scenario();
  if (!app.session.playback().is_at_end() || (scenario.takeaway.empty() && !app.lesson())) return {};
  std::vector<Offer> offers;
  if (!app.session.variation()) offers.push_back(thing_to_try(scenario));
  if (app.lesson())
    offers.push_back({words::text(app.lesson() == &lessons::all().back() ? "offer.course" : "offer.next"),
                      command("next_lesson").perform});
  return offers;
}

}  // namespace heapbeat::app
