#include "session/step_caption.hpp"

#include "words/caption.hpp"
#include "words/catalogue.hpp"
#include "words/search_words.hpp"

namespace heapbeat::session {
namespace {

std::string place_of(const play::ChoicePoint& choice_point) {
  return choice_point.options.empty() ? "…" : words::place_text(choice_point.options.front());
}

using Tone = scene::Caption::Tone;

std::string joined(const std::string& first, const std::string& second) {
  return first + (first.empty() || second.empty() ? "" : " ") + second;
}

std::string takeaway_at(const trace::Event& end, const format::Scenario& scenario) {
  if (!end.is_told()) return "";
  return end.written_for() == code(format::WrittenFor::broken_run) ? scenario.broken->takeaway : scenario.takeaway;
}

/// Whether the run ended normally, in which case the takeaway is shown without a sentence about the ending.
bool is_ordinary_ending(const trace::Event& end) {
  return end.ending() == trace::Ending::finished || end.ending() == trace::Ending::until;
}

}  // namespace

scene::Caption step_caption(const Run& run, const trace::Cursor& cursor, bool is_taught) {
  const format::Scenario& scenario = run.scenario();
  const trace::Event* event = cursor.event();
  if (!event || event->point == Point::end_setup) {
    // `about` describes the state after the set-up, so it is shown only if that state was reached as written.
    const bool is_about_true = event ? event->is_told() : scenario.setup_length == 0;
    const std::string opening = joined(scenario.goal, is_about_true ? scenario.about : "");
    if (!is_taught || opening.empty()) return {words::text("step.start")};
    return {opening, Tone::teacher, scenario.goal.empty() ? "" : words::text("heading.goal")};
  }
  const words::Naming naming{scenario, cursor.state(), run.is_live()};
  const std::string text = words::caption(*event, naming, run.notes());
  switch (event->point) {
    case Point::say: return {text, Tone::teacher};
    case Point::ask: return {text, Tone::question, words::text("heading.question")};
    case Point::check:
      if (event->verdict() == trace::Verdict::failed) return {text, Tone::wrong};
      if (scenario.steps[event->step()].text.empty()) break;
      return {text, Tone::right, words::text("heading.answer")};
    case Point::depart: return {text, Tone::question};
    case Point::skip_rule: return {text, Tone::wrong};
    case Point::broken:
      return {words::breach_text(words::breach_of(*event), naming), Tone::wrong, words::text("heading.broken")};
    case Point::choice_point:
      return {words::text("breaking.who_moves", {{"place", place_of(run.choice_point(event->note()))}}),
              Tone::question};
    case Point::end:
      if (run.has_unapplied_departures()) return {joined(text, words::text("breaking.unapplied")), Tone::wrong};
      if (!is_taught || takeaway_at(*event, scenario).empty()) break;
      return {joined(is_ordinary_ending(*event) ? "" : text, takeaway_at(*event, scenario)), Tone::teacher,
              words::text("heading.takeaway")};
    default: break;
  }
  return {text};
}

}  // namespace heapbeat::session
