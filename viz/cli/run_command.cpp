#include <optional>

#include "cli/commands.hpp"
#include "cli/terminal_text.hpp"
#include "cli/transcript.hpp"
#include "format/load_error.hpp"
#include "format/spelling.hpp"
#include "lessons/lessons.hpp"
#include "report/json_report.hpp"
#include "report/output.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::cli {
namespace {

bool has_no_steps(const format::Scenario& scenario) {
  return scenario.steps.size() == (scenario.final_expect ? 1U : 0U);
}

}  // namespace

int run(const RunRequest& request) {
  const lessons::Source source = lessons::file_or_lesson(request.scenario);
  format::Scenario scenario = lessons::load(source);
  for (const Rule rule : request.without) scenario.without.add(rule);
  play::Options options = request.options;
  options.checks_told_only = !source.is_file;  // in a user's own file the checks decide the exit status
  const bool is_live = play::is_live(scenario, options);

  // With --json, standard output holds only the report, and captions and notices go to standard error.
  report::Output out{stdout};
  report::Output beside{stderr};
  report::Output& notices = request.json ? beside : out;
  std::optional<report::JsonReport> json;
  std::optional<Transcript> transcript;
  play::ResultListener nobody;
  play::Listener* listener = &nobody;
  if (request.json) {
    listener = &json.emplace(scenario, out);
  } else {
    out << one_line(scenario.title) << "\n\n";
  }
  if (has_no_steps(scenario)) {
    const bool is_empty = format::trimmed(format::as_utf8(source.text)).empty();
    const std::string_view key = is_empty ? "table.empty_file" : "table.empty_script";
    notices << one_line(words::text(key, {{"file", source.name}})) << "\n";
  }
  if (request.narrate) listener = &transcript.emplace(scenario, is_live, notices, *listener);

  const play::Playthrough playthrough = play::play(scenario, options, *listener);
  beside.flush();
  if (json) {
    json->finish(playthrough);
  } else {
    if (transcript) out << "\n";
    write_run_table(scenario, playthrough, is_live, out);
  }
  out.finish();
  return playthrough.is_success() ? exit_success : exit_failed;
}

}  // namespace heapbeat::cli
