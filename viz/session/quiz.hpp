#pragma once

#include <cstdint>
#include <optional>
#include <set>

#include "session/question.hpp"

namespace heapbeat::session {

/// Predict, then reveal: the question that is posed, and the score.
class Quiz {
 public:
  bool is_on = false;

  /// Returns whether there was one to pose.
  bool pose(const trace::Cursor& cursor, const words::Naming& naming);
  void withdraw() { question_.reset(); }

  bool is_posed() const { return question_.has_value(); }
  bool awaits_answer() const { return question_ && !is_right_; }

  /// By its place in the list.
  void answer(std::size_t choice);

  /// By a click on the picture; an entry or thread that is no choice is a wrong answer.
  void answer(scene::Choice::Kind kind, std::uint32_t id);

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
};

}  // namespace heapbeat::session
