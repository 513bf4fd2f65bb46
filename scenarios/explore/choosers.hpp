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

/// One departure from the default schedule: at scheduling point number `operation`, take `option`.
struct Decision {
  std::uint32_t operation = 0;
  std::uint32_t option = 0;
};

/// Takes the planned decisions, and follows the default schedule everywhere else.
class PlannedChooser final : public sim::Chooser {
 public:
  explicit PlannedChooser(std::span<const Decision> plan, std::size_t most_later_decisions = 0);

  std::size_t choose(const sim::Place& place, std::span<const sim::Option> options) override;

  /// Decisions that could extend the plan, in order. Collecting stops once there are `most_later_decisions`.
  std::vector<Decision> later_decisions;

 private:
  void skip_to_next_decision();

  std::span<const Decision> decisions_left_;
  std::size_t most_later_decisions_;
};

/// Gives each thread a random priority, runs the highest, and now and then sends that one to the bottom. This finds a
/// race of few steps far sooner than a random pick at every choice point would (Burckhardt et al., ASPLOS 2010).
class PriorityChooser final : public sim::Chooser {
 public:
  /// `choice_points` estimates how many choice points one run has.
  PriorityChooser(std::uint64_t seed, std::uint64_t choice_points);

  std::size_t choose(const sim::Place& place, std::span<const sim::Option> options) override;

  /// The departures from the default schedule that this chooser has made.
  std::vector<Decision> decisions;

 private:
  std::size_t pick(std::span<const sim::Option> options);
  std::int64_t& priority_of(const sim::SimThread& thread);

  play::Random random_;
  std::uint64_t odds_;  // a random pick, and likewise a demotion, has a chance of 1 in this many
  std::vector<std::int64_t> priorities_;
  std::int64_t bottom_ = 0;
};

}  // namespace heapbeat::explore
