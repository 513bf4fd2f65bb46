#include "explore/choosers.hpp"

#include <algorithm>

namespace heapbeat::explore {

PlannedChooser::PlannedChooser(std::span<const Decision> plan, std::size_t most_later_decisions)
    : decisions_left_{plan}, most_later_decisions_{most_later_decisions} {
  skip_to_next_decision();
}

void PlannedChooser::skip_to_next_decision() {
  if (!decisions_left_.empty()) {
    first_wanted = decisions_left_.front().operation;
  } else if (later_decisions.size() >= most_later_decisions_) {
    first_wanted = UINT64_MAX;
  }
}

std::size_t PlannedChooser::choose(const sim::Place& place, std::span<const sim::Option> options) {
  std::size_t chosen = 0;
  if (decisions_left_.empty()) {
    for (std::uint32_t option = 1; option < options.size(); ++option)
      later_decisions.push_back({static_cast<std::uint32_t>(place.operation), option});
  } else if (place.operation == decisions_left_.front().operation) {
    chosen = decisions_left_.front().option;
    decisions_left_ = decisions_left_.subspan(1);
  }
  skip_to_next_decision();
  return chosen;
}

PriorityChooser::PriorityChooser(std::uint64_t seed, std::uint64_t choice_points)
    : random_{seed}, odds_{2 + choice_points / (1 + random_.below(8))} {}

std::int64_t& PriorityChooser::priority_of(const sim::SimThread& thread) {
  while (priorities_.size() <= thread.ordinal())
    priorities_.push_back(static_cast<std::int64_t>(1 + random_.below(1'000'000)));
  return priorities_[thread.ordinal()];
}

std::size_t PriorityChooser::choose(const sim::Place& place, std::span<const sim::Option> options) {
  const std::size_t option = options.size() > 1 ? pick(options) : 0;
  if (option > 0)
    decisions.push_back({static_cast<std::uint32_t>(place.operation), static_cast<std::uint32_t>(option)});
  return option;
}

std::size_t PriorityChooser::pick(std::span<const sim::Option> options) {
  using sim::Move;
  // Spurious wake-ups happen only by this random pick, or a high-priority waiter would starve the other threads.
  if (options[0].move == Move::signal || random_.below(odds_) == 0) return random_.below(options.size());
  if (!options[0].thread) return 0;
  if (random_.below(odds_) == 0) priority_of(*options[0].thread) = --bottom_;
  const auto rank = [&](const sim::Option& option) {
    return option.move == Move::wake ? INT64_MIN : priority_of(*option.thread);
  };
  return std::ranges::max_element(options, {}, rank) - options.begin();
}

}  // namespace heapbeat::explore
