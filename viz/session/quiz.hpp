#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>

#include "session/question.hpp"

namespace heapbeat::session {

/// What the learner has answered: to the scenario's own questions, and in Predict mode, which asks about the next step.
class Quiz {
 public:
  bool is_on = false;

  /// Poses a question about what follows the cursor, if the quiz is on and there is one. Returns whether it did.
  bool pose(const trace::Cursor& cursor, const words::Naming& naming);
  void withdraw() { question_.reset(); }

  bool is_posed() const { return question_.has_value(); }
  bool awaits_answer() const { return question_ && !is_right_; }

  /// Answers with an index into the question's choices.
  void answer(std::size_t choice);

  /// Answers with a clicked entry or thread. One of the right kind that is not among the choices counts as wrong.
  void answer(scene::Choice::Kind kind, std::uint32_t id);

  /// The learner's answer to one of the scenario's own questions; null if they have given none.
  const format::Choice* answer_to(const format::Step& question) const;
  void commit(const format::Step& question, std::size_t choice) { committed_[question.text] = choice; }

  /// Replaces the caption with the question, or with the verdict and its reason.
  void show_in(scene::Moment& moment) const;

  /// Only the first answer to a question counts.
  int right_answers() const { return right_answers_; }
  int answers() const { return static_cast<int>(answered_.size()); }
  void reset_score();

 private:
  void judge(bool is_right);

  std::optional<Question> question_;
  std::optional<bool> is_right_;
  std::uint64_t step_ = 0;
  std::set<std::pair<std::uint64_t, std::string>> answered_;
  int right_answers_ = 0;
  std::map<std::string, std::size_t> committed_;  // by the question's text, since an edit renumbers the steps
};

}  // namespace heapbeat::session
