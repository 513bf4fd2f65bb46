#pragma once

// The two ways in which a search picks schedules. Runs are deterministic, so within one search a fork is known by how
// many operations came before it.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "play/random.hpp"
#include "sim/chooser.hpp"

namespace heapbeat::explore {

/// At this operation, this option.
struct Turn {
  std::uint32_t operation = 0;
  std::uint32_t option = 0;
};

/// Takes the given turns, and the default schedule everywhere else. It is not asked in between.
class PlannedChooser final : public sim::Chooser {
 public:
  explicit PlannedChooser(std::span<const Turn> plan, std::size_t most_later_turns = 0);

  std::size_t choose(const sim::Place& place, std::span<const sim::Option> options) override;

  /// The first of the turns that the run could have taken after the plan's last.
  std::vector<Turn> later_turns;

 private:
  void skip_to_next_turn();

  std::span<const Turn> turns_left_;
  std::size_t most_later_turns_;
};

/// Gives each thread a random priority, always runs the highest, and now and then sends that one to the bottom. This
/// finds a race of few steps far sooner than a random pick at every fork would (Burckhardt et al., ASPLOS 2010).
class PriorityChooser final : public sim::Chooser {
 public:
  /// `forks` is about how many a run has.
  PriorityChooser(std::uint64_t seed, std::uint64_t forks);

  std::size_t choose(const sim::Place& place, std::span<const sim::Option> options) override;

  /// Where it has left the default schedule.
  std::vector<Turn> turns;

 private:
  std::size_t pick(std::span<const sim::Option> options);
  std::int64_t& priority_of(const sim::SimThread& thread);

  play::Random random_;
  std::uint64_t odds_;  // one fork in this many brings a surprise
  std::vector<std::int64_t> priorities_;
  std::int64_t bottom_ = 0;
};

}  // namespace heapbeat::explore
