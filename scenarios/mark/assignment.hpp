#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format/scenario.hpp"

namespace heapbeat::marking {

/// One of the teacher's checks, applied to a student's run.
struct Finding {
  const format::Check* check = nullptr;  // points into the Assignment
  format::Value actual;
  bool holds = false;
};

/// The result of marking a submission. If `findings` is empty, `set_step`, `limit` or `spins` says why.
struct Mark {
  std::vector<Finding> findings;
  std::vector<std::string_view> ignored;         // the submission's top-level keys that were not obeyed
  std::optional<format::TextPosition> set_step;  // a `set` step, which is refused if the assignment fixes the pool
  std::string limit;                             // the limit that the run exceeded, if any
  bool spins = false;

  bool has_passed() const;
};

/// A scenario whose top-level `expect` judges other scenarios.
class Assignment {
 public:
  /// Throws a format::LoadError if the scenario has no top-level checks, since every submission would pass.
  explicit Assignment(format::Scenario scenario);

  Mark mark(format::Scenario submission) const;

 private:
  const std::vector<format::Check>& checks() const;
  std::vector<std::string_view> impose_terms(format::Scenario& submission) const;

  format::Scenario terms_;
};

}  // namespace heapbeat::marking
