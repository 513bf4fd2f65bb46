#include "play/history.hpp"

#include <algorithm>
#include <charconv>
#include <iterator>
#include <string>
#include <utility>

#include "format/heap_key.hpp"
#include "play/labels.hpp"

namespace heapbeat::play {
namespace {

template <class T>
T& grown_to(std::vector<T>& items, std::size_t index, T filler) {
  if (index >= items.size()) items.resize(index + 1, filler);
  return items[index];
}

/// Parses an integer, but only as labels spell it: not `02`, not `+2`.
std::optional<std::int64_t> whole_number(std::string_view text) {
  std::int64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return std::to_string(number) == text ? std::optional{number} : std::nullopt;
}

}  // namespace

void History::note_task(trace::TaskId id, const trace::State& state, const format::Scenario& scenario) {
  const trace::TaskState& task = state.tasks[id];
  grown_to(tasks_by_name_[name_id(scenario, task)], task.use - 1, trace::no_task) = id;
}

void History::note_run(const trace::Event& beginning, const trace::State& state) {
  const trace::TaskState& task = state.tasks[beginning.task];
  const auto index = static_cast<std::uint32_t>(runs_.size());
  grown_to(run_of_slot_, beginning.thread, TaskRun::none) = index;
  runs_.push_back({.due = task.due,
                   .start = state.now,
                   .task = beginning.task,
                   .number = task.runs,
                   .worker = state.threads[beginning.thread].number,
                   .previous = std::exchange(grown_to(last_run_of_task_, beginning.task, TaskRun::none), index)});
}

void History::note_end_of_work(const trace::Event& ending, const trace::State& state) {
  TaskRun& run = runs_[run_of_slot_[ending.thread]];
  run.end = state.now;
  run.outcome = ending.outcome();
}

void History::note_result_got(const trace::Event& step_end, const trace::State& state) {
  const trace::ThreadState& getter = state.threads[step_end.thread];
  if (getter.is_in_run) results_got_.emplace(getter.task, step_end.task);
}

std::vector<trace::TaskId> History::results_got_by(trace::TaskId task) const {
  std::vector<trace::TaskId> tasks;
  std::transform(results_got_.lower_bound({task, 0}), results_got_.upper_bound({task, trace::no_task}),
                 std::back_inserter(tasks), [](const auto& pair) { return pair.second; });
  return tasks;
}

std::vector<Nanos> History::starts_of(trace::TaskId task) const {
  std::vector<Nanos> starts;
  std::uint32_t run = task < last_run_of_task_.size() ? last_run_of_task_[task] : TaskRun::none;
  for (; run != TaskRun::none; run = runs_[run].previous) starts.push_back(runs_[run].start);
  std::ranges::reverse(starts);
  return starts;
}

std::optional<trace::TaskId> History::task_labelled(std::string_view label, const format::Scenario& scenario) {
  const std::size_t hash = label.find('#');
  const auto use = hash == std::string_view::npos ? 1 : whole_number(label.substr(hash + 1)).value_or(0);
  if (hash != std::string_view::npos && use < 2) return std::nullopt;
  const auto name = name_written(label.substr(0, hash), scenario);
  const auto tasks = name ? tasks_by_name_.find(*name) : tasks_by_name_.end();
  if (tasks == tasks_by_name_.end() || std::cmp_greater(use, tasks->second.size())) return std::nullopt;
  return tasks->second[use - 1];
}

std::optional<format::NameId> History::name_written(std::string_view name, const format::Scenario& scenario) {
  if (scenario.is_heap_only) {
    const auto key = whole_number(name);
    if (!key || *key <= -format::HeapKey::offset || *key >= format::HeapKey::offset) return std::nullopt;
    return format::HeapKey{*key}.name();
  }
  for (auto id = static_cast<format::NameId>(names_.size()); id < scenario.names.size(); ++id) {
    names_.emplace(scenario.names[id], id);
  }
  const auto found = names_.find(std::string{name});
  return found == names_.end() ? std::nullopt : std::optional{found->second};
}

}  // namespace heapbeat::play
