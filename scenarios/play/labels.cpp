#include "play/labels.hpp"

#include "format/heap_key.hpp"
#include "format/vocabulary.hpp"
#include "sim/simulation.hpp"
#include "support/enum_names.hpp"

namespace heapbeat::play {

format::NameId name_id(const format::Scenario& scenario, const trace::TaskState& task) {
  if (scenario.is_heap_only) return format::HeapKey::due_at(task.due).name();
  return scenario.steps[task.step].name;
}

std::string task_label(const format::Scenario& scenario, const trace::TaskState& task) {
  std::string label = format::name_text(scenario, name_id(scenario, task));
  if (task.use > 1) label.append("#").append(std::to_string(task.use));
  return label;
}

std::string thread_name(const format::Scenario& scenario, const trace::ThreadState& thread) {
  switch (thread.kind) {
    case trace::ThreadKind::worker: return "w" + std::to_string(thread.number);
    case trace::ThreadKind::script: return scenario.scripts[thread.number].thread;
    case trace::ThreadKind::what_if: break;
  }
  return "what-if";
}

std::string_view status_word(const trace::TaskState& task) {
  if (task.is_rejected) return "rejected";
  return name_of(task.status == Status::running ? Status::pending : task.status);
}

std::string_view role_word(const trace::State& state, trace::Slot worker) {
  const trace::ThreadState& thread = state.threads[worker];
  if (state.leader == worker) return "leader";
  return thread.activity == trace::Activity::on_queue && thread.is_waiting() ? "follower" : "running";
}

bool has_timer(const trace::ThreadState& thread) { return thread.is_waiting() && thread.deadline <= sim::horizon; }

}  // namespace heapbeat::play
