#pragma once

// Where in a script a lesson's questions are posed.

#include <cstddef>
#include <span>

#include "format/scenario.hpp"

namespace heapbeat::play {

inline bool has_question(const format::Scenario& scenario, format::StepId id) {
  return scenario.steps[id].verb == format::Verb::expect && !scenario.steps[id].text.empty();
}

/// The step at `index` with the remarks (`say`s and `expect`s) that follow it, whose questions are asked before it.
/// Empty for a set-up step, and for a remark unless it opens the script or comes right after set-up.
inline std::span<const format::StepId> remarks_on(const format::Scenario& scenario, const format::Steps& steps,
                                                  std::size_t index) {
  const auto step = [&](std::size_t at) -> const format::Step& { return scenario.steps[steps[at]]; };
  const bool opens = index == 0 || step(index - 1).is_setup;
  if (step(index).is_setup || (step(index).is_remark() && !opens)) return {};
  std::size_t end = index + 1;
  while (end < steps.size() && step(end).is_remark()) ++end;
  return std::span{steps}.subspan(index, end - index);
}

}  // namespace heapbeat::play
