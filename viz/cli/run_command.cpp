#include <optional>

#include "cli/commands.hpp"
#include "cli/run_table.hpp"
#include "cli/terminal_text.hpp"
#include "cli/transcript.hpp"
#include "format/load.hpp"
#include "lessons/lessons.hpp"
#include "report/json_report.hpp"
#include "report/output.hpp"

namespace heapbeat::cli {

int run(const RunRequest& request) {
  const lessons::Source source = lessons::file_or_lesson(request.scenario);
  format::Scenario scenario = format::load(source.text, source.name);
  for (const Rule rule : request.without) scenario.without.add(rule);
  const bool is_live = play::is_live(scenario, request.options);

  // With both, the report has standard output to itself.
  report::Output out{stdout};
  report::Output beside{stderr};
  std::optional<report::JsonReport> json;
  std::optional<Transcript> transcript;
  play::Unwatching nobody;
  play::Audience* audience = &nobody;
  if (request.json) {
    audience = &json.emplace(scenario, out);
  } else {
    out << one_line(scenario.title) << "\n\n";
  }
  if (request.narrate) audience = &transcript.emplace(scenario, is_live, request.json ? beside : out, *audience);

  const play::Playthrough playthrough = play::play(scenario, request.options, *audience);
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
