#include <algorithm>

#include "scene/heap/tree_layout.hpp"
#include "session/lookahead.hpp"
#include "session/question.hpp"
#include "words/catalogue.hpp"
#include "words/comparison.hpp"

namespace heapbeat::session {
namespace {

using scene::Choice;
using scene::parent_of;

class HeapQuestions {
 public:
  HeapQuestions(const trace::Cursor& cursor, const words::Naming& naming)
      : ahead_{cursor}, naming_{naming}, heap_{cursor.state().heap}, hole_{heap_.hole} {}

  std::optional<Question> where_key_lands() {
    constexpr std::size_t most_choices = 9;
    const auto landing = ahead_.next(Point::settle);
    if (!landing) return std::nullopt;
    for (std::uint32_t index = hole_; question_.choices.size() < most_choices; index = parent_of(index)) {
      offer(index, "choice.index");
      if (index == 0) break;
    }
    const std::uint32_t index = landing->hole();
    const std::string_view reason = index == 0       ? "answer.lands_root"
                                    : index == hole_ ? "answer.lands_stays"
                                                     : "answer.lands";
    return finish("question.lands", index, reason, index == 0 ? 0 : parent_of(index));
  }

  std::optional<Question> which_way() {
    const auto first_move = ahead_.find([](const trace::Event& event) {
      return event.point == Point::move_child_up || event.point == Point::move_parent_down ||
             event.point == Point::unlock || event.point == Point::skip_rule;
    });
    if (!first_move || first_move->point == Point::skip_rule) return std::nullopt;
    const bool sinks = first_move->point == Point::move_child_up;
    offer(parent_of(hole_), "choice.climbs");
    offer(hole_, "choice.stays");

    if (2 * hole_ + 1 < heap_.slots.size()) {
      offer(2 * hole_ + 1, "choice.sinks");
      question_.choices.back().includes_sibling = true;
    }
    if (sinks) return finish("question.way", 2 * hole_ + 1, "answer.sinks", first_move->partner());
    const bool climbs = first_move->point == Point::move_parent_down;
    return finish("question.way", climbs ? parent_of(hole_) : hole_, climbs ? "answer.climbs" : "answer.stays",
                  parent_of(hole_));
  }

  std::optional<Question> which_child() {
    const auto next = ahead_.next_step();
    const auto verdict =
        next && next->point == Point::compare_children ? ahead_.next(Point::compare_child) : std::nullopt;
    if (!verdict) return std::nullopt;
    const auto children = *words::comparison_of(*next, naming_.state);
    if (children.is_overflow || (children.is_tie && naming_.scenario.without.has(Rule::sequence_tie_break)))
      return std::nullopt;
    better_ = words::text(children.is_tie                 ? "answer.older"
                          : naming_.scenario.is_heap_only ? "word.smaller"
                                                          : "word.sooner");
    offer(2 * hole_ + 1, "choice.entry");
    offer(2 * hole_ + 2, "choice.entry");
    offer(hole_, "choice.neither");
    return finish("question.child", verdict->moves() ? verdict->partner() : hole_,
                  verdict->moves() ? "answer.child" : "answer.neither", verdict->partner());
  }

 private:
  std::string entry_at(std::uint32_t index) const { return index == hole_ ? "" : naming_.entry(heap_.slots[index]); }

  void offer(std::uint32_t index, std::string_view wording) {
    question_.choices.push_back(
        {Choice::Kind::entry, index, {}, words::text(wording, {{"index", index}, {"entry", entry_at(index)}})});
  }

  /// Completes the question. `right` is the correct heap index; `rival` is that of the entry which `reason` mentions.
  std::optional<Question> finish(std::string_view prompt, std::uint32_t right, std::string_view reason,
                                 std::uint32_t rival) {
    const auto found = std::ranges::find(question_.choices, right, &Choice::id);
    if (found == question_.choices.end()) return std::nullopt;
    // Ask nothing if a due time has overflowed: the explanation would not match how it is really ordered.
    const auto has_overflowed = [&](trace::TaskId task) { return naming_.state.tasks[task].due == forever; };
    if (has_overflowed(heap_.key) || (rival != hole_ && has_overflowed(heap_.slots[rival]))) return std::nullopt;
    const words::Blanks blanks{{"key", naming_.entry(heap_.key)},
                               {"index", right},
                               {"k", hole_},
                               {"rival", entry_at(rival)},
                               {"better", better_}};
    question_.right = found - question_.choices.begin();
    question_.prompt = words::text(prompt, blanks);
    question_.reason = words::text(reason, blanks);
    return question_;
  }

  Lookahead ahead_;
  const words::Naming& naming_;
  const trace::HeapState& heap_;
  std::uint32_t hole_;
  std::string better_;  // the word for the child that comes first
  Question question_;
};

}  // namespace

std::optional<Question> heap_question(const trace::Cursor& cursor, const words::Naming& naming) {
  if (cursor.state().heap.key == trace::no_task) return std::nullopt;
  const trace::Event& event = *cursor.event();
  HeapQuestions questions{cursor, naming};
  if (event.point == Point::open_hole && event.hole() > 0) return questions.where_key_lands();
  if (event.point == Point::lift_last && event.hole() > 0) return questions.which_way();
  return questions.which_child();
}

}  // namespace heapbeat::session
