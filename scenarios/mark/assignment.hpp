#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format/scenario.hpp"

namespace heapbeat::marking {

/// One of the teacher's checks, applied to a student's run.
struct Finding {
  const format::Check* check = nullptr;  // the assignment's
  format::Value actual;
  bool holds = false;
};

/// Without findings, one of the other members says why the checks could not be applied.
struct Mark {
  std::vector<Finding> findings;
  std::vector<std::string_view> ignored;         // the submission's top-level keys that were not obeyed
  std::optional<format::TextPosition> set_step;  // it would change a fixed pool
  std::string limit;                             // that the run outgrew
  bool spins = false;

  bool has_passed() const;
};

/// A scenario whose top-level `expect` judges other scenarios.
class Assignment {
 public:
  /// Throws a format::LoadError if it has no checks, since everything would pass.
  explicit Assignment(format::Scenario scenario);

  Mark mark(format::Scenario submission) const;

 private:
  const std::vector<format::Check>& checks() const;
  std::vector<std::string_view> impose_terms(format::Scenario& submission) const;

  format::Scenario terms_;
};

}  // namespace heapbeat::marking
