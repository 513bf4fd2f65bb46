#include "words/future_state.hpp"

#include <algorithm>
#include <vector>

#include "play/result.hpp"
#include "support/enum_names.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::words {
namespace {

/// Whether nothing will run the pending task or cancel it, unless a script does. While a thread is in the middle of a
/// call, a task that is out of the heap may only be on its way.
bool is_stranded(const trace::State& state, trace::TaskId id) {
  if (state.tasks[id].is_queued && state.pool != RunState::terminated) return false;
  return std::ranges::none_of(state.threads, [&](const trace::ThreadState& thread) {
    const bool is_in_call = thread.site.path != 0 && thread.activity != trace::Activity::absent && !thread.is_waiting();
    return thread.task == id || is_in_call;
  });
}

LineOutcome failure_of(const Naming& naming, const trace::StepState& step, const format::TaskOptions& options) {
  if (step.outcome == trace::RunOutcome::interrupted) return {text("future.interrupted"), true};
  const auto runs = static_cast<int>(naming.state.tasks[step.newest].runs);
  const bool is_scripted =
      options.does.empty() && (options.throws_on == runs || options.throws_on == options.every_run);
  return {text(is_scripted ? "future.threw" : "future.failed"), true};
}

LineOutcome state_of_future(const Naming& naming, const trace::StepState& step, const format::TaskOptions& options) {
  const trace::TaskState& task = naming.state.tasks[step.newest];
  if (task.is_rejected) return {text("future.rejected"), true};
  if (task.status == Status::failed) return failure_of(naming, step, options);
  if (task.status != Status::pending) return {text_for("future", name_of(task.status))};
  if (is_stranded(naming.state, step.newest)) return {text("future.stranded"), true};
  if (!task.is_queued) return {text("future.pending")};
  const std::string_view key = task.runs == 0   ? "future.due"
                               : task.runs == 1 ? "future.due_second"
                                                : "future.due_again";
  return {text(key, {{"due", naming.key(step.newest)}, {"runs", task.runs}})};
}

LineOutcome count_of_futures(const trace::StepState& step) {
  const std::uint32_t pending = step.scheduled - step.done - step.failed - step.cancelled - step.rejected;
  std::vector<std::string> parts;
  for (const auto& [state, count] : {std::pair{"pending", pending},
                                     {"done", step.done},
                                     {"failed", step.failed},
                                     {"cancelled", step.cancelled},
                                     {"rejected", step.rejected}}) {
    if (count > 0) parts.push_back(filled(text_for("futures", state), {{"count", count}}));
  }
  return {short_list(parts, parts.size()), step.failed + step.rejected > 0};
}

LineOutcome result_of_call(const Naming& naming, const trace::StepState& step, format::Verb verb) {
  using Kind = play::Result::Kind;
  const auto kind = static_cast<Kind>(step.result);
  const bool is_routine =
      kind == Kind::ok || kind == Kind::count || (kind == Kind::yes && verb != format::Verb::await_termination);
  if (step.ended_at == 0 || is_routine) return {};
  const std::string value = kind == Kind::task ? naming.label(step.result_number) : std::to_string(step.result_number);
  return {filled(text_for("returned", name_of(kind)), {{"value", value}}), play::Result{kind}.is_exception()};
}

}  // namespace

LineOutcome outcome_of_step(const Naming& naming, format::StepId id) {
  if (id >= naming.state.viewer.steps.size()) return {};
  const trace::StepState& step = naming.state.viewer.steps[id];
  const format::Step& written = naming.scenario.steps[id];
  if (written.verb != format::Verb::schedule) return result_of_call(naming, step, written.verb);
  if (step.scheduled == 0) return {};
  return step.scheduled > 1 ? count_of_futures(step)
                            : state_of_future(naming, step, naming.scenario.task_options[written.options]);
}

}  // namespace heapbeat::words
