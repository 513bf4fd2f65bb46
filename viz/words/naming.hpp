#pragma once

#include <string>
#include <utility>
#include <vector>

#include "format/scenario.hpp"
#include "trace/state.hpp"

namespace heapbeat::words {

/// Joins the first `most` items with commas, and says how many more there are.
std::string short_list(const std::vector<std::string>& items, std::size_t most);

/// A name in a text can be marked, so that it is drawn to stand out: `name_begins`, a digit that chooses its colour,
/// the name, and `name_ends`. Neither byte can occur in UTF-8, so no user's text holds one.
inline constexpr char name_begins = '\xFE';
inline constexpr char name_ends = '\xFF';

/// Tasks take this many colours in turn, by their names. A thread's name has the number after the last.
inline constexpr int task_colours = 8;

/// How the tasks, threads and times of one moment of a run are written.
struct Naming {
  const format::Scenario& scenario;
  const trace::State& state;
  bool is_live = false;
  bool marks_names = false;

  /// Formats a time: exactly in a simulation, but rounded on real threads, where the last digits are noise.
  std::string time(Nanos span) const;

  std::string thread(trace::Slot slot) const;
  std::string label(trace::TaskId task) const;

  /// A task keeps this colour everywhere. A bare key has the one of threads, which is that of plain text.
  int colour(trace::TaskId task) const;

  /// Marks the words of an author's text that are names of tasks or threads.
  std::string with_names_marked(std::string_view text) const;

  /// What the heap orders the task by: its due time or, in a heap scenario, its number.
  std::string key(trace::TaskId task) const;

  /// The keys of two tasks, with enough digits to tell them apart if they differ.
  std::pair<std::string, std::string> keys(trace::TaskId first, trace::TaskId second) const;

  /// A task's label and key, as in "report (5s)". Just the label if the two are the same, or in a heap scenario.
  std::string entry(trace::TaskId task) const { return entry(task, key(task)); }
  std::string entry(trace::TaskId task, const std::string& key) const;

  Nanos period_of(trace::TaskId task) const;
  std::string period(trace::TaskId task) const { return time(period_of(task)); }
};

}  // namespace heapbeat::words
