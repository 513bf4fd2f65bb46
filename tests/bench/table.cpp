#include "bench/table.hpp"

#include <cstdio>
#include <string>

#include <fmt/format.h>

namespace heapbeat::bench {
namespace {

std::string rounded(double value) { return fmt::format("{:.{}f}", value, value >= 99.5 ? 0 : value >= 9.95 ? 1 : 2); }

std::string seconds_text(double seconds) {
  for (const char* unit : {" s", " ms", " µs"}) {
    if (seconds >= 1) return rounded(seconds) + unit;
    seconds *= 1000;
  }
  return rounded(seconds) + " ns";
}

std::string text_of(double value, Unit unit) {
  switch (unit) {
    case Unit::seconds: return seconds_text(value);
    case Unit::per_second: return rounded(value / 1e6) + "M/s";
    case Unit::bytes: return value < 1e6 ? rounded(value) + " B" : rounded(value / 1e6) + " MB";
    case Unit::percent: return rounded(value) + "%";
    case Unit::count: return fmt::format("{:.0f}", value);
    case Unit::ratio: break;
  }
  return rounded(value) + "x";
}

}  // namespace

void print_heading() {
  fmt::print("| work | heapbeat | baseline | ratio | target | met |\n| --- | --- | --- | --- | --- | --- |\n");
}

double print_row(std::string_view work, Figure ours, Baseline baseline, Target target) {
  const bool is_speed_up = target.kind == Target::Kind::faster_by;
  const bool is_ceiling = target.kind == Target::Kind::at_most;
  const double ratio = is_speed_up ? baseline.value / ours.value : ours.value / baseline.value;
  std::string verdict = "| |";
  if (target.times) {
    const bool is_met = is_ceiling ? ratio <= *target.times : ratio >= *target.times;
    verdict = fmt::format("{} {}x | {} |", is_ceiling ? "≤" : "≥", *target.times, is_met ? "yes" : "**no**");
  }
  fmt::print("| {} | {} | {}: {} | {}x{} | {}\n", work, text_of(ours.value, ours.unit), baseline.name,
             text_of(baseline.value, ours.unit), rounded(ratio), is_speed_up ? " as fast" : "", verdict);
  std::fflush(stdout);
  return ratio;
}

}  // namespace heapbeat::bench
