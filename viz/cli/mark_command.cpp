#include <algorithm>
#include <exception>
#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/mark_csv.hpp"
#include "cli/terminal_text.hpp"
#include "format/load.hpp"
#include "format/load_error.hpp"
#include "lessons/lessons.hpp"
#include "mark/assignment.hpp"
#include "report/output.hpp"
#include "support/utf8.hpp"
#include "words/catalogue.hpp"
#include "words/failure_notes.hpp"

namespace heapbeat::cli {
namespace {

struct MarkRow {
  bool has_passed = false;
  std::string detail;
};

std::string mark_in_words(const marking::Mark& mark) {
  std::vector<std::string> parts;
  parts.reserve(mark.findings.size() + 2);
  if (mark.set_step) parts.push_back(words::text("marking.set_step", {{"line", mark.set_step->line}}));
  if (!mark.limit.empty()) parts.push_back(words::text("marking.limit", {{"limit", mark.limit}}));
  if (mark.spins) parts.push_back(words::text("marking.spins"));
  const bool has_passed = mark.has_passed();
  for (const marking::Finding& finding : mark.findings) {
    if (finding.holds && !has_passed) continue;
    parts.push_back(words::failure_text({finding.check, finding.actual}));
  }
  if (!mark.ignored.empty()) {
    parts.push_back(words::text("marking.ignored", {{"keys", fmt::to_string(fmt::join(mark.ignored, ", "))}}));
  }
  return fmt::to_string(fmt::join(parts, "; "));
}

/// Marks one submission. Any error is reported in its row, so that the other submissions are still marked.
MarkRow mark_file(const marking::Assignment& assignment, const std::string& path) {
  std::error_code ignored;
  // Reading a pipe or a device might never end.
  if (std::filesystem::is_other(path, ignored)) return {.detail = words::text("marking.not_a_file")};
  try {
    const marking::Mark mark = assignment.mark(format::load(format::read_text_file(path), path));
    return {mark.has_passed(), mark_in_words(mark)};
  } catch (const format::LoadError& error) {
    const auto [line, column] = error.where();
    return {.detail = words::text(line > 0 ? "marking.refused_at" : "marking.refused",
                                  {{"line", line}, {"column", column}, {"cause", error.cause()}})};
  } catch (const std::exception& error) {
    return {.detail = words::text("marking.unplayable", {{"cause", error.what()}})};
  }
}

}  // namespace

int mark(const MarkRequest& request) {
  const lessons::Source source = lessons::file_or_lesson(request.assignment);
  const marking::Assignment assignment{format::load(source.text, source.name)};

  std::size_t width = 0;
  for (const std::string& path : request.submissions) width = std::max(width, path.size());

  report::Output out{stdout};
  std::string csv = "file,passed,detail\n";
  std::size_t passes = 0;
  for (const std::string& path : request.submissions) {
    const MarkRow row = mark_file(assignment, path);
    if (row.has_passed) ++passes;
    if (request.csv) {
      csv += fmt::format("{},{},{}\n", csv_cell(path), row.has_passed, csv_cell(row.detail));
    } else {
      const std::string& verdict = words::text(row.has_passed ? "marking.passed" : "marking.failed");
      out << fmt::format("{:{}}  {}  {}\n", one_line(path), width, verdict, one_line(row.detail));
    }
    out.flush();
  }
  if (request.csv) {
    // Without a byte order mark, Excel reads the file in the system's code page. Plain ASCII needs no mark.
    out << (character_count(csv) < csv.size() ? byte_order_mark : "") << csv;
  } else {
    out << "\n" << words::text("marking.total", {{"passes", passes}, {"count", request.submissions.size()}}) << "\n";
  }
  out.finish();
  return passes == request.submissions.size() ? exit_success : exit_failed;
}

}  // namespace heapbeat::cli
