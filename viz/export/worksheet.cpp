#include <algorithm>
#include <map>
#include <ranges>
#include <stdexcept>
#include <vector>

#include <fmt/format.h>

#include "export/booklet.hpp"
#include "export/formats.hpp"
#include "scene/heap/tree_layout.hpp"
#include "scene/panels.hpp"
#include "session/lookahead.hpp"
#include "session/question.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::exports {
namespace {

constexpr float sheet_em = 7;
constexpr float sheet_picture_height = 21;

void draw_blank_tree(scene::Canvas& canvas, const scene::Rect& rect, std::uint32_t size, scene::Camera camera) {
  scene::Rect inside = canvas.panel(rect);
  canvas.label(inside.cut_top(scene::title_height + 0.3F), words::text("export.draw_it"),
               scene::title_style(canvas.theme));
  const scene::TreeLayout tree{
      inside, static_cast<float>(std::max(3, scene::levels_of(size))), {2.7F, 2.7F, 1.9F}, camera};
  for (const std::uint32_t index : tree.shown(size)) {
    const scene::Rect node = tree.node(index);
    if (index > 0 && tree.shows(scene::parent_of(index))) {
      const scene::Rect above = tree.node(scene::parent_of(index));
      canvas.line({{above.centre().x, above.bottom()}, {node.centre().x, node.y}}, {canvas.theme.edge});
    }
    canvas.box(node, 0.4F, {}, {canvas.theme.ink});
    canvas.label(tree.index_label(index), fmt::format("[{}]", index),
                 {canvas.theme.quiet.strong, tree.index_size(), scene::Face::mono});
  }
}

/// Whether the run answers the `ask` at the cursor; a what-if may prevent it. Throws if the answer is absent or wrong.
bool is_answered(const trace::Cursor& cursor, const format::Scenario& scenario) {
  const format::StepId id = cursor.event()->step();
  const auto refuse = [&](std::string_view key) {
    return std::runtime_error{words::text(key, {{"line", scenario.steps[id].where.line}})};
  };
  if (scenario.steps[id].checks.empty()) throw refuse("export.empty_answer");
  const auto settling = session::Lookahead{cursor}.find([&](const trace::Event& event) {
    return event.point == Point::end || (event.point == Point::check && event.step() == id);
  });
  if (!settling) return true;  // the answer lies far beyond the exported steps
  if (!settling->is_told()) return false;
  if (settling->point == Point::end) throw refuse("export.unreached_answer");
  if (settling->verdict() == trace::Verdict::failed) throw refuse("export.wrong_answer");
  return true;
}

class Worksheet {
 public:
  explicit Worksheet(Storyboard& board) : board_{board}, booklet_{board} {}

  std::string write() {
    booklet_.heading(board_.moment().scenario.title);
    booklet_.paragraph(words::text("export.name_line"));
    do {
      if (board_.playback().track().has_just_stepped(0)) look_at_step(board_.moment());
    } while (board_.next());
    if (answers_.empty()) throw std::runtime_error{words::text("export.no_questions")};

    booklet_.turn_page();
    booklet_.heading(words::text("export.answers"));
    for (std::size_t number = 0; number < answers_.size(); ++number) {
      booklet_.paragraph(words::text("export.step", {{"step", number + 1}, {"text", answers_[number]}}));
    }
    return booklet_.finish();
  }

 private:
  void look_at_step(const scene::Moment& moment) {
    const auto size = static_cast<std::uint32_t>(moment.state.heap.slots.size());
    const trace::Cursor& cursor = board_.playback().track().main().cursor;
    if (moment.is(Point::ask) && is_answered(cursor, moment.scenario)) {
      open_asks_[moment.event->step()] = answers_.size();
      pose(moment, with_choices({moment.caption.text, moment.choices}), words::text("export.answer_later"),
           moment.scenario.is_heap_only ? size + 1 : 0);
    } else if (const auto ask = moment.is(Point::check) ? open_asks_.find(moment.event->step()) : open_asks_.end();
               ask != open_asks_.end()) {
      answers_[ask->second] = moment.caption.text;
      open_asks_.erase(ask);
    }
    if (const auto question = session::next_question(cursor, moment.naming())) {
      const bool is_about_heap = question->choices.front().kind == scene::Choice::Kind::entry;
      pose(moment, with_choices(*question), question->reason, is_about_heap ? size : 0);
    }
  }

  static std::string with_choices(const session::Question& question) {
    if (question.choices.empty()) return question.prompt;
    const auto texts = question.choices | std::views::transform(&scene::Choice::text);
    return fmt::format("{}   ({})", question.prompt, fmt::join(texts, " / "));
  }

  /// Prints a question with the heap. Beside it goes a tree of `blanks` empty nodes or, if that is 0, the threads.
  void pose(const scene::Moment& moment, const std::string& prompt, std::string answer, std::uint32_t blanks) {
    answers_.push_back(std::move(answer));
    booklet_.keep_together(sheet_picture_height * sheet_em + 50);
    const std::string time =
        moment.scenario.is_heap_only ? "" : words::text("export.at_time", {{"now", moment.naming().time(moment.now)}});
    booklet_.paragraph(words::text("export.step", {{"step", answers_.size()}, {"text", time + prompt}}),
                       scene::Face::bold);
    scene::Canvas canvas = board_.canvas();
    scene::Rect row{0, 0, Booklet::width / sheet_em, sheet_picture_height};
    const scene::Camera camera = draw_heap_panel(canvas, row.cut_left(row.w * 0.56F), moment, {});
    row.cut_left(0.5F);
    if (blanks > 0) {
      draw_blank_tree(canvas, row, blanks, camera);
    } else {
      draw_threads_panel(canvas, row, moment);
    }
    booklet_.picture(canvas.finish(), sheet_em, sheet_picture_height * sheet_em + 30);
  }

  Storyboard& board_;
  Booklet booklet_;
  std::vector<std::string> answers_;
  std::map<format::StepId, std::size_t> open_asks_;
};

}  // namespace

std::string render_worksheet(Storyboard& board) { return Worksheet{board}.write(); }

}  // namespace heapbeat::exports
