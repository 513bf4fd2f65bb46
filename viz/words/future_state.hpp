#pragma once

#include <string>

#include "words/naming.hpp"

namespace heapbeat::words {

/// What has come of a line of the program: the state of the future that it made, or what its call returned or threw.
struct LineOutcome {
  std::string text;  // empty if there is nothing to say
  bool is_bad = false;
};

LineOutcome outcome_of_step(const Naming& naming, format::StepId id);

}  // namespace heapbeat::words
