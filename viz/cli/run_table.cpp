#include "cli/commands.hpp"

#include <algorithm>
#include <ranges>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "cli/terminal_text.hpp"
#include "format/values.hpp"
#include "format/vocabulary.hpp"
#include "support/enum_names.hpp"
#include "words/catalogue.hpp"
#include "words/failure_notes.hpp"
#include "words/naming.hpp"

namespace heapbeat::cli {
namespace {

using trace::Verdict;
using words::text;
using Row = std::vector<std::string>;

constexpr std::size_t most_rows = 1000;
constexpr std::size_t most_labels = 63;

/// The width of `cell` in terminal columns, not bytes. It is deduced from how much padding fmt adds.
std::size_t columns_of(const std::string& cell) {
  const std::size_t roomy = cell.size() + 1;
  return roomy - (fmt::formatted_size("{:{}}", cell, roomy) - cell.size());
}

void write_rows(const std::vector<Row>& rows, report::Output& out) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], columns_of(row[i]));
  }
  for (const Row& row : rows) {
    for (std::size_t i = 0; i + 1 < row.size(); ++i) out << fmt::format("{:{}}", row[i], widths[i] + 2);
    out << row.back() << "\n";
  }
}

void write_runs(const std::vector<play::TaskRun>& runs, const words::Naming& naming, report::Output& out) {
  if (runs.empty()) {
    out << text("table.no_runs") << "\n";
    return;
  }
  std::vector<Row> rows(1);
  for (const auto heading : std::views::split(text("table.headings"), '|'))
    rows[0].emplace_back(heading.begin(), heading.end());
  for (const play::TaskRun& run : runs | std::views::take(most_rows)) {
    const bool has_ended = run.outcome != trace::RunOutcome::unfinished;
    rows.push_back({one_line(naming.label(run.task)), std::to_string(run.number), fmt::format("w{}", run.worker),
                    naming.time(run.due), naming.time(run.start),
                    run.start > run.due ? naming.time(run.start - run.due) : "-",
                    has_ended ? naming.time(run.end) : "-", std::string{name_of(run.outcome)}});
  }
  write_rows(rows, out);
  if (runs.size() > most_rows) out << text("table.more_runs", {{"count", runs.size() - most_rows}}) << "\n";
}

void write_ending(const play::Playthrough& playthrough, const words::Naming& naming, report::Output& out) {
  const trace::State& end = playthrough.end;
  const auto heap = format::list_value(end.heap.slots, most_labels,
                                       [&](auto task) { return format::text_value(naming.label(task)); });
  out << text(naming.scenario.is_heap_only ? "table.end_keys" : "table.end",
              {{"reason", name_of(*end.ending)}, {"at", naming.time(end.now)}, {"pool", name_of(end.pool)}})
      << "\n";
  if (end.ending == trace::Ending::until && !naming.scenario.until) out << text("table.until_default") << "\n";
  out << one_line(text("table.heap", {{"heap", format::value_text(heap)}})) << "\n";
  if (playthrough.breach) {
    const std::string_view name = name_of(playthrough.breach->invariant);
    out << one_line(text("table.broken", {{"name", name}, {"rule", words::text_for("invariant", name)}})) << "\n";
  }
  for (const format::Departure& departure : playthrough.unapplied) {
    const std::string where = fmt::format("{}:{}", naming.scenario.source, departure.where.line);
    out << one_line(text("table.unapplied", {{"where", where}})) << "\n";
  }
  if (!playthrough.limit.empty()) out << text("table.limit", {{"limit", playthrough.limit}}) << "\n";
}

void write_checks(const format::Scenario& scenario, const play::Playthrough& playthrough, bool is_live,
                  report::Output& out) {
  const std::string& why = text(is_live                       ? "table.why_live"
                                : scenario.departures.empty() ? "table.why_struck"
                                                              : "table.why_departed");
  const auto place = [&](format::TextPosition at) {
    return fmt::format("{}:{}:{}", scenario.source, at.line, at.column);
  };
  std::vector<std::pair<format::TextPosition, std::string>> lines;
  for (const auto& [step, judgement] : playthrough.expects) {
    const format::TextPosition where = scenario.steps[step].where;
    if (judgement.verdict != Verdict::failed) {
      lines.emplace_back(
          where, text(fmt::format("table.{}", name_of(judgement.verdict)), {{"where", place(where)}, {"why", why}}));
    }
    for (const play::Failure& failure : judgement.failures) {
      const words::Blanks blanks{{"where", place(failure.check->where)}, {"failure", words::failure_text(failure)}};
      lines.emplace_back(failure.check->where, text("table.failed", blanks));
    }
  }
  std::ranges::stable_sort(lines, {}, [](const auto& line) { return line.first.line; });
  for (const auto& line : lines) out << one_line(line.second) << "\n";
  const std::size_t unchecked = playthrough.count(Verdict::not_checked);
  out << text(unchecked > 0 ? "table.checks_skipped" : "table.checks",
              {{"count", unchecked},
               {"why", why},
               {"held", playthrough.count(Verdict::held)},
               {"failed", playthrough.count(Verdict::failed)},
               {"unreached", playthrough.count(Verdict::unreached)}})
      << "\n";
}

}  // namespace

void write_run_table(const format::Scenario& scenario, const play::Playthrough& playthrough, bool is_live,
                     report::Output& out) {
  const words::Naming naming{scenario, playthrough.end, is_live};
  if (!scenario.is_heap_only) {
    write_runs(playthrough.runs, naming, out);
    out << "\n";
  }
  write_ending(playthrough, naming, out);
  if (playthrough.expects.empty()) return;
  out << "\n";
  write_checks(scenario, playthrough, is_live, out);
}

}  // namespace heapbeat::cli
