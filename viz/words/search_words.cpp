#include "words/search_words.hpp"

#include <fmt/format.h>

#include "support/enum_names.hpp"
#include "words/catalogue.hpp"
#include "words/code/java_stack.hpp"

namespace heapbeat::words {

trace::Breach breach_of(const trace::Event& broken) { return {broken.invariant(), broken.task, broken.culprit()}; }

std::string breach_text(const trace::Breach& breach, const Naming& naming) {
  Blanks blanks;
  if (breach.task != trace::no_task) blanks.emplace_back("task", naming.entry(breach.task));
  if (names_second_task(breach.invariant)) blanks.emplace_back("other", naming.entry(breach.other));
  if (breach.invariant == trace::Invariant::head_is_watched)
    blanks.emplace_back("other", naming.thread(static_cast<trace::Slot>(breach.other)));
  return text(fmt::format("breach.{}", name_of(breach.invariant)), blanks);
}

std::string depart_caption(const trace::Event& event, const Naming& naming) {
  const auto move = event.move();
  const Method method = trace::innermost(event.path);
  Blanks blanks{{"me", naming.thread(event.thread)},
                {"target", naming.thread(event.target())},
                {"method", method == Method::none ? text("place.executor") : std::string{java_name(method)}}};
  blanks.emplace_back("what", text(fmt::format("depart.{}", name_of(move)), blanks));
  return text(event.is_in_call() && move != sim::Move::signal ? "depart.preempts" : "depart.plain", blanks);
}

std::string place_text(const format::Departure& departure) {
  const std::size_t dot = departure.at.find('.');
  const std::string method = departure.at.substr(0, dot);
  return text("place." + departure.at.substr(dot + 1),
              {{"me", departure.thread}, {"method", method == "executor" ? text("place.executor") : method}});
}

std::string move_text(const format::Departure& departure) {
  if (departure.target.empty()) return text("move.clock");
  if (departure.target == departure.thread && departure.at != "leaves")
    return text("move.goes_on", {{"target", departure.target}});
  return text(fmt::format("move.{}", name_of(departure.move)), {{"target", departure.target}});
}

std::string progress_text(const explore::Progress& progress) {
  return text(progress.bound_exhausted < explore::full_bound ? "search.in_full" : "search.at_random",
              {{"schedules", fmt::to_string(fmt::group_digits(progress.schedules))},
               {"seconds", fmt::format("{:.1f}", progress.seconds)},
               {"bound", progress.bound_exhausted + 1}});
}

std::vector<std::string> finding_lines(const explore::SearchResult& finding) {
  const explore::Progress& progress = finding.progress;
  Blanks blanks{{"schedules", fmt::to_string(fmt::group_digits(progress.schedules))},
                {"seconds", fmt::format("{:.2f}", progress.seconds)},
                {"bound", progress.bound_exhausted},
                {"name", finding.invariant}};
  if (!finding.invariant.empty()) blanks.emplace_back("invariant", text_for("invariant", finding.invariant));
  const bool has_no_bound = finding.verdict == explore::Outcome::budget_spent && progress.bound_exhausted < 0;
  std::vector<std::string> lines{
      text(fmt::format("search.{}{}", name_of(finding.verdict), has_no_bound ? "_at_once" : ""), blanks)};
  if (finding.verdict == explore::Outcome::failed)
    lines.push_back(text(finding.departures.empty() ? "search.by_default" : "search.by_departing"));
  for (const format::Departure& departure : finding.departures) {
    lines.push_back("  " +
                    text("search.departure", {{"place", place_text(departure)}, {"move", move_text(departure)}}));
  }
  lines.push_back(text("search.effort", blanks));
  return lines;
}

}  // namespace heapbeat::words
