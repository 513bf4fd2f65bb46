#include <unistd.h>

#include <atomic>
#include <csignal>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/terminal_text.hpp"
#include "format/text_edits.hpp"
#include "lessons/lessons.hpp"
#include "report/output.hpp"
#include "support/enum_names.hpp"
#include "support/files.hpp"
#include "words/catalogue.hpp"
#include "words/search_words.hpp"

namespace heapbeat::cli {
namespace {

std::atomic<bool> is_search_interrupted{false};

/// Waits for the search, showing progress on a terminal. Ctrl-C ends it early, and its result so far is returned.
explore::SearchResult await_finding(explore::Search& search) {
  std::signal(SIGINT, [](int /*signal*/) { is_search_interrupted.store(true); });
  const bool shows_progress = isatty(STDERR_FILENO) == 1;
  while (true) {
    const auto finding = search.wait_for(std::chrono::milliseconds{100});
    if (shows_progress) fmt::print(stderr, "\r\033[K{}", finding ? "" : words::progress_text(search.progress()));
    if (finding) return *finding;
    if (is_search_interrupted.load()) search.cancel();
  }
}

std::string finding_as_json(const explore::SearchResult& finding) {
  const explore::Progress& progress = finding.progress;
  return fmt::format(
      R"({{"verdict":"{}","invariant":{},"departures":{},"bound":{},"schedules":{},"operations":{},"seconds":{:.4f}}})",
      name_of(finding.verdict), finding.invariant.empty() ? "null" : '"' + finding.invariant + '"',
      finding.departures.size(), progress.bound_exhausted, progress.schedules, progress.operations, progress.seconds);
}

}  // namespace

int explore(const ExploreRequest& request) {
  const lessons::Source source = lessons::file_or_lesson(request.scenario);
  format::Scenario scenario = lessons::load(source);
  for (const Rule rule : request.without) scenario.without.add(rule);
  check_output(request.output, source.file());

  explore::Search search{format::shared(scenario), request.options};
  const explore::SearchResult finding = await_finding(search);
  report::Output out{stdout};
  if (request.json) {
    out << finding_as_json(finding) << "\n";
  } else {
    for (const std::string& line : words::finding_lines(finding)) out << one_line(line) << "\n";
  }
  out.finish();
  if (finding.verdict != explore::Outcome::failed) return exit_success;
  if (!request.output.empty()) {
    const std::string text =
        format::with_departures(format::with_rules(source.text, scenario.without), finding.departures);
    write_file(request.output, format::text_for_file(text, request.output));
  }
  const std::string_view key = request.output.empty() ? "search.not_saved" : "search.saved";
  if (!request.json) out << one_line(words::text(key, {{"file", request.output}})) << "\n";
  out.finish();
  return exit_failed;
}

}  // namespace heapbeat::cli
