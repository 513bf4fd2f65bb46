#include <algorithm>
#include <string>
#include <vector>

#include "scene/drawing/wrapping.hpp"
#include "scene/panels.hpp"
#include "words/catalogue.hpp"
#include "words/future_state.hpp"

namespace heapbeat::scene {
namespace {

using words::Program;

constexpr float program_pitch = 1.4F;
constexpr float mono_column = 0.6F;
constexpr float usual_chip = 5.5F;

/// The lines that threads are at. The first is the one to keep in sight.
std::vector<std::uint32_t> current_lines(const Moment& moment) {
  const Program& program = moment.overview.program;
  std::vector<std::uint32_t> lines;
  const auto add = [&](format::StepId step, std::size_t least) {
    const std::uint32_t line = step < program.line_of_step.size() ? program.line_of_step[step] : Program::no_line;
    if (line < program.lines.size() && line >= least && !program.lines[line].is_setup) lines.push_back(line);
  };
  if (!moment.event || moment.is(Point::end_setup)) return lines;
  // A question is about the line that comes next.
  if (moment.is(Point::ask)) {
    add(moment.event->step(), 0);
    return lines;
  }
  const auto add_thread = [&](const trace::ThreadState& thread) {
    const bool is_main = thread.kind == trace::ThreadKind::script && thread.number == 0;
    const bool is_in_a_line =
        thread.kind != trace::ThreadKind::worker || (thread.is_in_run && thread.activity != trace::Activity::working);
    if (thread.activity != trace::Activity::absent && is_in_a_line && thread.step < moment.state.viewer.steps.size())
      add(thread.step, is_main ? 0 : program.end_of_main);
  };
  add_thread(moment.state.threads[moment.event->thread]);
  std::ranges::for_each(moment.state.threads, add_thread);
  return lines;
}

/// A line of the program as it is laid out: its code in one row or more, and then its comment and its outcome.
struct LaidLine {
  std::uint32_t number = 0;
  std::vector<std::string_view> code;
  std::string comment;
  words::LineOutcome outcome;
  float chip_width = 0;
  bool has_extra_row = false;  // the comment and the chip are on a row of their own

  std::size_t rows() const { return code.size() + has_extra_row; }
};

class ProgramView {
 public:
  ProgramView(Canvas& canvas, const Rect& area, const Moment& moment)
      : canvas_{canvas},
        area_{area},
        moment_{moment},
        program_{moment.overview.program},
        current_{current_lines(moment)} {}

  /// Returns the numbers of the first line that it drew and of the one after the last.
  std::pair<std::uint32_t, std::uint32_t> draw() {
    std::vector<LaidLine> lines = lay_out(true);
    if (lines.size() < program_.lines.size()) lines = lay_out(false);
    Rect rest = area_;
    for (const LaidLine& line : lines) draw_line(line, rest.cut_top(program_pitch * static_cast<float>(line.rows())));
    return lines.empty() ? std::pair{0U, 0U} : std::pair{lines.front().number, lines.back().number + 1};
  }

 private:
  static float indent_of(const words::ProgramLine& line, bool is_wrapped) {
    return mono_column * static_cast<float>(2 * std::min(line.depth, 4) + (is_wrapped ? 4 : 0));
  }

  LaidLine lay_out_line(std::uint32_t number, bool wraps_comment) const {
    constexpr std::size_t most_rows = 4;
    const words::ProgramLine& line = program_.lines[number];
    LaidLine laid{number};
    for (std::string_view rest = line.code; !rest.empty() || laid.code.empty();) {
      const float width = area_.w - indent_of(line, !laid.code.empty());
      laid.code.push_back(laid.code.size() + 1 == most_rows || rest.empty() ? std::exchange(rest, {})
                                                                            : take_code_line(rest, width));
    }
    if (line.step != line.no_step) laid.outcome = words::outcome_of_step(moment_.naming(), line.step);
    if (!laid.outcome.text.empty())
      laid.chip_width = std::min(area_.w, canvas_.fonts.width(laid.outcome.text, Face::bold) + 1);
    // A line that makes a future keeps room for it from the start, so that the lines seldom move.
    const bool makes_future =
        line.step != line.no_step && moment_.scenario.steps[line.step].verb == format::Verb::schedule;
    const float chip = std::max(laid.chip_width, makes_future ? usual_chip : 0);
    const float spare =
        area_.w - indent_of(line, laid.code.size() > 1) - canvas_.fonts.width(laid.code.back(), Face::mono) - 0.3F;
    laid.comment = line.comment.empty() ? "" : "// " + line.comment;
    const float comment = laid.comment.empty() ? 0 : canvas_.fonts.width(laid.comment, Face::mono) + mono_column;
    laid.has_extra_row = (wraps_comment && comment > 0 ? chip + comment : laid.chip_width) > std::max(spare, 0.F);
    if (laid.chip_width + comment > (laid.has_extra_row ? area_.w - indent_of(line, true) : spare))
      laid.comment.clear();
    return laid;
  }

  /// Code may also break after an opening bracket or before a dot, if it has no space to break at.
  std::string_view take_code_line(std::string_view& rest, float width) const {
    const std::string_view whole = rest;
    const std::string_view line = take_line(canvas_.fonts, rest, Face::mono, width);
    const std::size_t joint = line.find_last_of("(.");
    if (rest.empty() || whole[line.size()] == ' ' || joint == line.npos || joint == 0) return line;
    rest = whole.substr(joint + (line[joint] == '('));
    return whole.substr(0, whole.size() - rest.size());
  }

  /// As many lines as fit: the current one, the next, all those before it, and then later ones.
  std::vector<LaidLine> lay_out(bool wraps_comments) const {
    const auto count = static_cast<std::uint32_t>(program_.lines.size());
    const auto first_in_lesson =
        std::ranges::partition_point(program_.lines, &words::ProgramLine::is_setup) - program_.lines.begin();
    const bool is_opening = !moment_.event || moment_.is(Point::end_setup);
    const auto idle = static_cast<std::uint32_t>(is_opening ? first_in_lesson : std::ssize(program_.lines) - 1);
    const std::uint32_t centre = std::min(current_.empty() ? idle : current_.front(), count - 1);
    auto room = static_cast<std::size_t>(area_.h / program_pitch + 0.01F);
    std::vector<LaidLine> lines;
    const auto add = [&](std::uint32_t number) {
      LaidLine line = lay_out_line(number, wraps_comments);
      if (line.rows() > room) return false;
      room -= line.rows();
      lines.push_back(std::move(line));
      return true;
    };
    if (!add(centre)) return lines;
    std::uint32_t next = centre + 1;
    if (next < count && program_.lines[next].code.starts_with("catch") && add(next)) ++next;
    for (std::uint32_t number = centre; number > 0 && add(number - 1);) --number;
    while (next < count && add(next)) ++next;
    std::ranges::sort(lines, {}, &LaidLine::number);
    return lines;
  }

  /// The colour of the task that the line is about.
  Tint tint_of(const words::ProgramLine& line) const {
    if (line.task.empty()) return canvas_.theme.accent;
    return canvas_.theme.task(static_cast<int>(moment_.scenario.steps[line.step].name % words::task_colours));
  }

  void draw_line(const LaidLine& laid, Rect rows) {
    const Theme& theme = canvas_.theme;
    const words::ProgramLine& line = program_.lines[laid.number];
    if (std::ranges::contains(current_, laid.number)) {
      const Tint tint = moment_.is(Point::ask) ? theme.link : theme.accent;
      canvas_.box(rows.inset(-0.45F, 0), 0.15F, tint.soft);
      canvas_.box({rows.x - 0.45F, rows.y, 0.22F, rows.h}, 0, tint.strong);
    }
    const Style style{line.is_setup || line.code.starts_with("catch") ? theme.quiet.strong : theme.ink, 1, Face::mono};
    Rect row;
    for (const std::string_view& part : laid.code) {
      row = rows.cut_top(program_pitch);
      row.cut_left(indent_of(line, &part != laid.code.data()));
      draw_code(row, part, line, style);
    }
    row.cut_left(mono_column);
    if (laid.has_extra_row) {
      row = rows;
      row.cut_left(std::min(indent_of(line, true), row.w - laid.chip_width));
    }
    if (laid.chip_width > 0) {
      const Tint tint = laid.outcome.is_bad ? theme.danger : tint_of(line);
      const Rect chip{area_.right() - laid.chip_width, row.y + 0.06F, laid.chip_width, row.h - 0.12F};
      canvas_.box(chip, 0.5F, laid.outcome.is_bad ? tint.soft : theme.paper, {tint.strong});
      canvas_.label(chip.inset(0.3F, 0), laid.outcome.text, {tint.strong, 1, Face::bold, Align::centre});
      canvas_.explain(chip, "future");
    }
    canvas_.label(row, laid.comment, {theme.quiet.strong, 1, Face::mono});
  }

  /// Draws a row of code with its task's name in colour, and takes its width off `row`.
  void draw_code(Rect& row, std::string_view code, const words::ProgramLine& line, const Style& style) {
    const bool is_schedule = !line.task.empty() && moment_.scenario.steps[line.step].verb == format::Verb::schedule;
    const std::size_t found =
        line.task.empty() ? code.npos : code.find(is_schedule ? "(" + line.task + "," : line.task);
    if (found != code.npos && canvas_.width(code, style) <= row.w) {
      const std::size_t at = found + is_schedule;
      canvas_.label_from(row, code.substr(0, at), style, 0);
      canvas_.label_from(row, line.task, {tint_of(line).strong, 1, Face::mono}, 0);
      code.remove_prefix(at + line.task.size());
    }
    canvas_.label_from(row, code, style, 0);
  }

  Canvas& canvas_;
  const Rect area_;
  const Moment& moment_;
  const Program& program_;
  const std::vector<std::uint32_t> current_;
};

}  // namespace

Vec program_panel_size(const Overview& overview) {
  const float width =
      mono_column * static_cast<float>(overview.widest_line) + (overview.focus == format::Focus::timeline ? 9.F : 1.F);
  const auto rows = static_cast<float>(std::clamp<std::size_t>(overview.program.lines.size() + 1, 4, 9));
  return panel_frame +
         Vec{std::clamp(width, 20.F, overview.focus == format::Focus::timeline ? 38.F : 30.F), rows * program_pitch};
}

void draw_program_panel(Canvas& canvas, const Rect& rect, const Moment& moment) {
  Rect inside = canvas.panel(rect);
  Rect title = inside.cut_top(title_height);
  canvas.explain(canvas.label_from(title, words::text("program.title"), title_style(canvas.theme)), "program");
  if (inside.w < 8) return;
  const auto [first, end] = ProgramView{canvas, inside, moment}.draw();
  const std::size_t count = moment.overview.program.lines.size();
  const std::string position = words::text("program.position", {{"first", first + 1}, {"last", end}, {"count", count}});
  if (end > first && end - first < count && canvas.fonts.width(position, Face::regular) <= title.w)
    canvas.label(title, position, {canvas.theme.quiet.strong, 1, Face::regular, Align::right});
}

}  // namespace heapbeat::scene
