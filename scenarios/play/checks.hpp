#pragma once

#include <cstdint>
#include <optional>

#include "format/scenario.hpp"
#include "play/history.hpp"
#include "play/result.hpp"
#include "trace/state.hpp"

namespace heapbeat::play {

/// All that an `expect` may look at.
struct Evidence {
  const format::Scenario& scenario;
  const trace::State& state;
  History& history;
  const Result& last_result;
  std::optional<trace::Ending> ending;
};

/// The run's value to compare with `check.wanted`. Maps hold only the keys asked for, and long lists are cut.
format::Value actual_value(const format::Check& check, const Evidence& evidence);

/// Estimates the cost of `actual_value`, to be counted against limits::visited_entries.
std::uint64_t entries_visited_by(const format::Check& check, const Evidence& evidence);

/// Whether the actual value is the one wanted, or within the bounds.
bool holds(const format::Check& check, const format::Value& actual);

}  // namespace heapbeat::play
