#pragma once

// The two ways in which a search picks schedules. Runs are deterministic, so within one search a fork is known by how
// many came before it.

#include <cstdint>
#include <span>
#include <vector>

#include "play/random.hpp"
#include "sim/chooser.hpp"

namespace heapbeat::explore {

/// At this fork, this option.
struct Turn {
  std::uint32_t fork = 0;
  std::uint32_t option = 0;
};

/// Counts the forks, and notes where it departs.
class CountingChooser : public sim::Chooser {
 public:
  std::size_t choose(sim::Juncture juncture, const sim::SimThread* thread, std::span<const sim::Option> options) final;

  std::vector<std::uint16_t> widths;  // how many options each fork had
  std::vector<Turn> turns;
  std::uint64_t operations = 0;

 private:
  virtual std::uint32_t pick(std::uint32_t fork, std::span<const sim::Option> options) = 0;
};

/// Takes the given turns, and the default schedule everywhere else.
class PlannedChooser final : public CountingChooser {
 public:
  explicit PlannedChooser(std::span<const Turn> plan) : plan_{plan} {}

 private:
  std::uint32_t pick(std::uint32_t fork, std::span<const sim::Option> options) override;

  std::span<const Turn> plan_;
};

/// Gives each thread a random priority, always runs the highest, and now and then sends that one to the bottom. This
/// finds a race of few steps far sooner than a random pick at every fork would (Burckhardt et al., ASPLOS 2010).
class PriorityChooser final : public CountingChooser {
 public:
  /// `forks` is about how many a run has.
  PriorityChooser(std::uint64_t seed, std::uint64_t forks);

 private:
  std::uint32_t pick(std::uint32_t fork, std::span<const sim::Option> options) override;
  std::int64_t& priority_of(const sim::SimThread& thread);

  play::Random random_;
  std::uint64_t odds_;  // one fork in this many brings a surprise
  std::vector<std::int64_t> priorities_;
  std::int64_t bottom_ = 0;
};

}  // namespace heapbeat::explore
