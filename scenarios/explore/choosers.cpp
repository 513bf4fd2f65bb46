#include "explore/choosers.hpp"

#include <algorithm>

namespace heapbeat::explore {

PlannedChooser::PlannedChooser(std::span<const Turn> plan, std::size_t most_later_turns)
    : turns_left_{plan}, most_later_turns_{most_later_turns} {
  skip_to_next_turn();
}

void PlannedChooser::skip_to_next_turn() {
  if (!turns_left_.empty()) {
    first_wanted = turns_left_.front().operation;
  } else if (later_turns.size() >= most_later_turns_) {
    first_wanted = UINT64_MAX;
  }
}

std::size_t PlannedChooser::choose(const sim::Place& place, std::span<const sim::Option> options) {
  std::size_t chosen = 0;
  if (turns_left_.empty()) {
    for (std::uint32_t option = 1; option < options.size(); ++option)
      later_turns.push_back({static_cast<std::uint32_t>(place.operation), option});
  } else if (place.operation == turns_left_.front().operation) {
    chosen = turns_left_.front().option;
    turns_left_ = turns_left_.subspan(1);
  }
  skip_to_next_turn();
  return chosen;
}

PriorityChooser::PriorityChooser(std::uint64_t seed, std::uint64_t forks)
    : random_{seed}, odds_{2 + forks / (1 + random_.below(8))} {}

std::int64_t& PriorityChooser::priority_of(const sim::SimThread& thread) {
  while (priorities_.size() <= thread.ordinal())
    priorities_.push_back(static_cast<std::int64_t>(1 + random_.below(1'000'000)));
  return priorities_[thread.ordinal()];
}

std::size_t PriorityChooser::choose(const sim::Place& place, std::span<const sim::Option> options) {
  const std::size_t option = options.size() > 1 ? pick(options) : 0;
  if (option > 0) turns.push_back({static_cast<std::uint32_t>(place.operation), static_cast<std::uint32_t>(option)});
  return option;
}

std::size_t PriorityChooser::pick(std::span<const sim::Option> options) {
  using sim::Move;
  // Spurious wake-ups are left to chance alone, or a waiter of high priority would never let anybody else run.
  if (options[0].move == Move::signal || random_.below(odds_) == 0) return random_.below(options.size());
  if (!options[0].thread) return 0;
  if (random_.below(odds_) == 0) priority_of(*options[0].thread) = --bottom_;
  const auto rank = [&](const sim::Option& option) {
    return option.move == Move::wake ? INT64_MIN : priority_of(*option.thread);
  };
  return std::ranges::max_element(options, {}, rank) - options.begin();
}

}  // namespace heapbeat::explore
