#pragma once

#include <string>
#include <utility>
#include <vector>

#include "format/scenario.hpp"
#include "trace/state.hpp"

namespace heapbeat::words {

/// A time to at most this many decimals of its unit, marked with ~ if that is not exact.
std::string rounded_time(Nanos time, int decimals);

/// The first few, joined by commas, and how many more there are.
std::string short_list(const std::vector<std::string>& items, std::size_t most);

/// How the tasks, threads and times of one moment of a run are written.
struct Naming {
  const format::Scenario& scenario;
  const trace::State& state;
  bool is_live = false;

  /// Exact in a simulation; to the millisecond on real threads, where the rest is noise.
  std::string time(Nanos span) const;

  std::string thread(trace::Slot slot) const;
  std::string label(trace::TaskId task) const;

  /// What the heap compares: the due time, or the bare key.
  std::string key(trace::TaskId task) const;

  /// Two keys, with enough digits to tell them apart if they differ.
  std::pair<std::string, std::string> keys(trace::TaskId first, trace::TaskId second) const;

  /// "report (5s)"; just "5s" if that is also its name.
  std::string entry(trace::TaskId task) const { return entry(task, key(task)); }
  std::string entry(trace::TaskId task, const std::string& key) const;

  Nanos period_of(trace::TaskId task) const;
  std::string period(trace::TaskId task) const { return time(period_of(task)); }
};

}  // namespace heapbeat::words
