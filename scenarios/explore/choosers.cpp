#include "explore/choosers.hpp"

#include <algorithm>

namespace heapbeat::explore {

std::size_t CountingChooser::choose(sim::Juncture /*juncture*/, const sim::SimThread* /*thread*/,
                                    std::span<const sim::Option> options) {
  ++operations;
  if (options.size() == 1) return 0;
  const auto fork = static_cast<std::uint32_t>(widths.size());
  widths.push_back(static_cast<std::uint16_t>(options.size()));
  const std::uint32_t option = pick(fork, options);
  if (option > 0) turns.push_back({fork, option});
  return option;
}

std::uint32_t PlannedChooser::pick(std::uint32_t fork, std::span<const sim::Option> /*options*/) {
  return turns.size() < plan_.size() && plan_[turns.size()].fork == fork ? plan_[turns.size()].option : 0;
}

PriorityChooser::PriorityChooser(std::uint64_t seed, std::uint64_t forks)
    : random_{seed}, odds_{2 + forks / (1 + random_.below(8))} {}

std::int64_t& PriorityChooser::priority_of(const sim::SimThread& thread) {
  while (priorities_.size() <= thread.ordinal())
    priorities_.push_back(static_cast<std::int64_t>(1 + random_.below(1'000'000)));
  return priorities_[thread.ordinal()];
}

std::uint32_t PriorityChooser::pick(std::uint32_t /*fork*/, std::span<const sim::Option> options) {
  using Move = sim::Option::Move;
  // Spurious wake-ups are left to chance alone, or a waiter of high priority would never let anybody else run.
  if (options[0].move == Move::signal || random_.below(odds_) == 0)
    return static_cast<std::uint32_t>(random_.below(options.size()));
  if (!options[0].thread) return 0;
  if (random_.below(odds_) == 0) priority_of(*options[0].thread) = --bottom_;
  const auto rank = [&](const sim::Option& option) {
    return option.move == Move::wake ? INT64_MIN : priority_of(*option.thread);
  };
  return static_cast<std::uint32_t>(std::ranges::max_element(options, {}, rank) - options.begin());
}

}  // namespace heapbeat::explore
