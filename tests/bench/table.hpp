#pragma once

// The rows of the Markdown table that the benchmark prints.

#include <cstdint>
#include <optional>
#include <string_view>

namespace heapbeat::bench {

enum class Unit : std::uint8_t { seconds, per_second, bytes, percent, count, ratio };

struct Figure {
  double value = 0;
  Unit unit = Unit::seconds;
};

struct Baseline {
  std::string_view name;
  double value = 0;  // in the unit of our figure
};

/// What is asked of our figure, as a multiple of the baseline.
struct Target {
  enum class Kind : std::uint8_t { at_most, at_least, faster_by };

  Kind kind = Kind::at_most;
  std::optional<double> times;
};

constexpr Target at_most(double times) { return {Target::Kind::at_most, times}; }
constexpr Target at_least(double times) { return {Target::Kind::at_least, times}; }
constexpr Target faster_by(double times) { return {Target::Kind::faster_by, times}; }

inline constexpr Baseline one_frame{"one frame", 1.0 / 60};

void print_heading();

/// Returns the ratio that it has printed.
double print_row(std::string_view work, Figure ours, Baseline baseline, Target target = {});

}  // namespace heapbeat::bench
