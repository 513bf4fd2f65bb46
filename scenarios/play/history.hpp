#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "format/scenario.hpp"
#include "trace/event.hpp"
#include "trace/state.hpp"

namespace heapbeat::play {

struct TaskRun {
  static constexpr std::uint32_t none = UINT32_MAX;

  Nanos due{};
  Nanos start{};
  Nanos end{};
  trace::TaskId task = 0;
  std::uint32_t number = 0;
  std::uint32_t worker = 0;
  std::uint32_t previous = none;  // the index of the same task's previous run
  trace::RunOutcome outcome = trace::RunOutcome::unfinished;
};

/// The past that checks ask about and State does not keep: every run, the task behind each label, and heap statistics.
class History {
 public:
  void note_task(trace::TaskId id, const trace::State& state, const format::Scenario& scenario);
  void note_run(const trace::Event& beginning, const trace::State& state);
  void note_end_of_work(const trace::Event& ending, const trace::State& state);
  void note_result_got(const trace::Event& step_end, const trace::State& state);

  /// Updates `peak` and `climbs`. It is inline because most of a run's events come from the heap.
  void note_heap(const trace::Event& event) {
    if (event.point == Point::open_hole) peak_ = std::max(peak_, event.hole() + 1);
    if (is_lifted_again_ && event.point == Point::compare_parent && event.moves()) ++climbs_;
    is_lifted_again_ = event.point == Point::lift_again;
  }

  std::uint32_t peak() const { return peak_; }
  std::uint64_t climbs() const { return climbs_; }

  /// The tasks on which `task` called `get` with the result "done", in the order in which they were scheduled.
  std::vector<trace::TaskId> results_got_by(trace::TaskId task) const;

  const std::vector<TaskRun>& runs() const { return runs_; }
  std::vector<TaskRun> take_runs() { return std::move(runs_); }
  std::vector<Nanos> starts_of(trace::TaskId task) const;

  std::optional<trace::TaskId> task_labelled(std::string_view label, const format::Scenario& scenario);

 private:
  std::optional<format::NameId> name_written(std::string_view name, const format::Scenario& scenario);

  std::vector<TaskRun> runs_;
  std::vector<std::uint32_t> last_run_of_task_;
  std::vector<std::uint32_t> run_of_slot_;
  std::unordered_map<format::NameId, std::vector<trace::TaskId>> tasks_by_name_;
  std::unordered_map<std::string, format::NameId> names_;
  std::set<std::pair<trace::TaskId, trace::TaskId>> results_got_;  // (the task that called `get`, its target)
  std::uint64_t climbs_ = 0;
  std::uint32_t peak_ = 0;
  bool is_lifted_again_ = false;
};

}  // namespace heapbeat::play
