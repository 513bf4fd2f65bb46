#include "session/step_caption.hpp"

#include <algorithm>
#include <tuple>

#include "format/read/scalars.hpp"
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

scene::Caption verdict_caption(const format::Step& question, const format::Choice* given, const words::Naming& naming) {
  const format::Choice& right = *std::ranges::find(question.choices, true, &format::Choice::is_right);
  const words::Blanks blanks{{"answer", right.text}, {"why", right.why}, {"why_not", given ? given->why : ""}};
  const std::string verdict = !given                                  ? "unanswered"
                              : given->is_right && !right.why.empty() ? "right"
                              : given->is_right                       ? "unanswered"
                                                                      : "wrong";
  return {naming.with_names_marked(format::trimmed(words::filled(words::text_for("verdict", verdict), blanks))),
          given && !given->is_right ? Tone::wrong : Tone::right,
          words::text(!given            ? "heading.answer"
                      : given->is_right ? "heading.right"
                                        : "heading.wrong")};
}

std::vector<scene::Choice> choices_of(const format::Step& question, const format::Choice* given,
                                      const words::Naming& naming) {
  std::vector<scene::Choice> choices;
  for (const format::Choice& written : question.choices) {
    scene::Choice& choice = choices.emplace_back(scene::Choice{.text = written.text, .is_given = &written == given});
    if (const auto index = format::parse_whole(written.click))
      choice = {
          scene::Choice::Kind::entry, static_cast<std::uint32_t>(*index), {}, choice.text, false, choice.is_given};
    for (const trace::Slot slot : threads_in_order(naming.state)) {
      if (naming.thread(slot) == written.click)
        std::tie(choice.kind, choice.id) = std::pair{scene::Choice::Kind::thread, slot};
    }
  }
  return choices;
}

std::optional<scene::Pinned> pinned_caption(const Run& run, const trace::Cursor& cursor, const Quiz& quiz) {
  const format::Scenario& scenario = run.scenario();
  if (scenario.goal.empty() && !run.overview().has_questions) return std::nullopt;
  const words::Naming naming{scenario, cursor.state()};
  const trace::ViewerState& viewer = cursor.state().viewer;
  if (viewer.question == viewer.no_question)
    return {{{naming.with_names_marked(scenario.goal), Tone::plain, words::text("heading.goal")}}};
  const format::Step& question = scenario.steps[viewer.question];
  const format::Choice* given = quiz.answer_to(question);
  const bool is_open = viewer.verdict == trace::Verdict::unreached;
  const Tone tone = is_open                                            ? Tone::question
                    : !given || viewer.verdict != trace::Verdict::held ? Tone::plain
                    : given->is_right                                  ? Tone::right
                                                                       : Tone::wrong;
  return {{{naming.with_names_marked(question.text), tone, words::text("heading.question")},
           given ? words::text("verdict.said", {{"answer", given->text}}) : ""}};
}

scene::Caption step_caption(const Run& run, const trace::Cursor& cursor, const Quiz& quiz, bool is_taught) {
  const format::Scenario& scenario = run.scenario();
  const trace::Event* event = cursor.event();
  const words::Naming naming{scenario, cursor.state(), run.is_live(), true};
  if (!event || event->point == Point::end_setup) {
    // `about` describes the state after the set-up, so it is shown only if that state was reached as written.
    const bool is_about_true = event ? event->is_told() : scenario.setup_length == 0;
    if (!is_taught || !is_about_true || scenario.about.empty()) return {words::text("step.start")};
    return {naming.with_names_marked(scenario.about), Tone::teacher};
  }
  const std::string text = words::caption(*event, naming, run.notes());
  switch (event->point) {
    case Point::say: return {naming.with_names_marked(text), Tone::teacher};
    case Point::ask: return {naming.with_names_marked(text), Tone::question, words::text("heading.question")};
    case Point::check:
      if (event->verdict() == trace::Verdict::failed) return {text, Tone::wrong};
      if (scenario.steps[event->step()].text.empty()) break;
      if (const format::Step& question = scenario.steps[event->step()]; !question.choices.empty())
        return verdict_caption(question, quiz.answer_to(question), naming);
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
      return {joined(is_ordinary_ending(*event) ? "" : text, naming.with_names_marked(takeaway_at(*event, scenario))),
              Tone::teacher, words::text("heading.takeaway")};
    default: break;
  }
  return {text};
}

}  // namespace heapbeat::session
