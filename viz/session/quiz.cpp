#include "session/quiz.hpp"

#include "words/catalogue.hpp"
#include "words/comparison.hpp"

namespace heapbeat::session {

bool Quiz::pose(const trace::Cursor& cursor, const words::Naming& naming) {
  if (!is_on) return false;
  question_ = next_question(cursor, naming);
  is_right_.reset();
  step_ = cursor.step();
  return is_posed();
}

void Quiz::answer(std::size_t choice) {
  if (awaits_answer() && choice < question_->choices.size()) judge(choice == question_->right);
}

void Quiz::answer(scene::Choice::Kind kind, std::uint32_t id) {
  if (!awaits_answer() || question_->choices.front().kind != kind) return;
  const scene::Choice& right = question_->choices[question_->right];
  judge(right.kind == kind && (right.id == id || (right.includes_sibling && words::sibling_of(right.id) == id)));
}

void Quiz::judge(bool is_right) {
  is_right_ = is_right;
  if (answered_.emplace(step_, question_->prompt).second && is_right) ++right_answers_;
}

const format::Choice* Quiz::answer_to(const format::Step& question) const {
  const auto given = committed_.find(question.text);
  return given == committed_.end() || given->second >= question.choices.size() ? nullptr
                                                                               : &question.choices[given->second];
}

void Quiz::show_in(scene::Moment& moment) const {
  using Tone = scene::Caption::Tone;
  if (!question_) return;
  if (is_right_) {
    moment.choices.clear();
    moment.caption = {moment.naming().with_names_marked(question_->reason), *is_right_ ? Tone::right : Tone::wrong,
                      words::text(*is_right_ ? "heading.right" : "heading.wrong")};
  } else {
    moment.caption = {moment.naming().with_names_marked(question_->prompt), Tone::question,
                      words::text("heading.predict")};
    moment.choices = question_->choices;
  }
}

void Quiz::reset_score() {
  answered_.clear();
  committed_.clear();
  right_answers_ = 0;
}

}  // namespace heapbeat::session
