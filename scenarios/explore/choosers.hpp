#pragma once

// The two ways in which a search picks schedules. Runs are deterministic, so within one search a choice point is known
// by how many operations came before it.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "play/random.hpp"
#include "sim/chooser.hpp"

namespace heapbeat::explore {

/// At this operation, this option.
struct Decision {
  std::uint32_t operation = 0;
  std::uint32_t option = 0;
};

/// Takes the given decisions, and the default schedule everywhere else. It is not asked in between.
class PlannedChooser final : public sim::Chooser {
 public:
  explicit PlannedChooser(std::span<const Decision> plan, std::size_t most_later_decisions = 0);

  std::size_t choose(const sim::Place& place, std::span<const sim::Option> options) override;

  /// The first of the decisions that the run could have taken after the plan's last.
  std::vector<Decision> later_decisions;

 private:
  void skip_to_next_decision();

  std::span<const Decision> decisions_left_;
  std::size_t most_later_decisions_;
};

/// Gives each thread a random priority, always runs the highest, and now and then sends that one to the bottom. This
/// finds a race of few steps far sooner than a random pick at every choice point would (Burckhardt et al., ASPLOS
/// 2010).
class PriorityChooser final : public sim::Chooser {
 public:
  /// `choice points` is about how many a run has.
  PriorityChooser(std::uint64_t seed, std::uint64_t choice_points);

  std::size_t choose(const sim::Place& place, std::span<const sim::Option> options) override;

  /// Where it has left the default schedule.
  std::vector<Decision> decisions;

 private:
  std::size_t pick(std::span<const sim::Option> options);
  std::int64_t& priority_of(const sim::SimThread& thread);

  play::Random random_;
  std::uint64_t odds_;  // one choice point in this many brings a surprise
  std::vector<std::int64_t> priorities_;
  std::int64_t bottom_ = 0;
};

}  // namespace heapbeat::explore
