#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "format/scenario.hpp"
#include "trace/event.hpp"
#include "trace/state.hpp"

namespace heapbeat::play {

struct Run {
  static constexpr std::uint32_t none = UINT32_MAX;

  Nanos due{};
  Nanos start{};
  Nanos end{};
  trace::TaskId task = 0;
  std::uint32_t number = 0;
  std::uint32_t worker = 0;
  std::uint32_t previous = none;  // the same task's run before this one
  trace::RunOutcome outcome = trace::RunOutcome::unfinished;
};

/// What the state forgets and checks ask for: every run, and which task has which label.
class History {
 public:
  void note(const trace::Event& event, const trace::State& state, const format::Scenario& scenario);

  const std::vector<Run>& runs() const { return runs_; }
  std::vector<Run> take_runs() { return std::move(runs_); }
  std::vector<Nanos> starts_of(trace::TaskId task) const;

  std::optional<trace::TaskId> task_labelled(std::string_view label, const format::Scenario& scenario);

 private:
  std::optional<format::NameId> name_written(std::string_view name, const format::Scenario& scenario);

  std::vector<Run> runs_;
  std::vector<std::uint32_t> last_run_of_task_;
  std::vector<std::uint32_t> run_of_slot_;
  std::unordered_map<format::NameId, std::vector<trace::TaskId>> tasks_by_name_;
  std::unordered_map<std::string, format::NameId> names_;
};

}  // namespace heapbeat::play
