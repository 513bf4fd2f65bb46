#include "words/code/code_place.hpp"

#include <algorithm>

#include "support/enum_names.hpp"
#include "words/code/java_stack.hpp"
#include "words/code/listing.hpp"

namespace heapbeat::words {
namespace {

/// The line of Task::run that a thread is on while the task's own code runs.
constexpr std::string_view invoking_line = "invoke_and_catch()";

std::vector<Method> calls_in(trace::CallPath path) {
  constexpr std::size_t whole_calls = 64 / trace::bits_per_call;
  std::vector<Method> calls;
  for (; path != 0 && calls.size() < whole_calls; path >>= trace::bits_per_call)
    calls.push_back(trace::innermost(path));
  std::ranges::reverse(calls);
  return calls;
}

/// The variables to show beside the code. Only those that the event's line, or one before it, has computed are listed.
std::vector<Variable> variables_at(const trace::Event& site, const Naming& naming) {
  const trace::State& state = naming.state;
  const auto pointer = [&](trace::Slot slot) { return slot == trace::nobody ? "nullptr" : naming.thread(slot); };
  const auto word = [](auto enumerator) { return std::string{name_of(enumerator)}; };
  const std::string index = std::to_string(site.index);
  const std::string other = std::to_string(site.other);
  const std::string holds = site.holds ? "true" : "false";
  const std::string time = naming.time(site.time);
  const Variable k{"k", index};
  const Variable key{"key", state.heap.key == trace::no_task ? "" : naming.key(state.heap.key)};
  const Variable leader{"leader_", pointer(state.leader)};

  switch (site.point) {
    case Point::grow: return {{"size_", index}, {"slots_.size()", other}};
    case Point::open_hole:
    case Point::lift_again: return {k, key};
    case Point::compare_parent: return {k, {"parent", other}, {"climbs", holds}, key};
    case Point::move_parent_down: return {k, {"parent", other}, key};
    case Point::vacate:
    case Point::settle: return {k};
    case Point::lift_last: return {k, {"size_", other}, key};
    case Point::compare_children: return {k, {"child", other}, {"right", std::to_string(2 * site.hole() + 2)}, key};
    case Point::compare_child: return {k, {"child", other}, {"sinks", holds}, key};
    case Point::move_child_up: return {k, {"child", other}, key};
    case Point::clear: return {{"size_", "0"}};

    case Point::new_head:
    case Point::head_unchanged:
    case Point::wait_for_task:
    case Point::wait_as_follower:
    case Point::step_down: return {leader};
    case Point::signal_new_head:
    case Point::signal_successor: return {{"woken", pointer(site.target())}, leader};
    case Point::head_is_due:
    case Point::wait_as_leader: return {{"delay", time}, leader};
    case Point::wait_for_timeout: return {{"left", time}, leader};
    case Point::give_up: return {{"timeout", time}};
    case Point::wait_ended: return {{"wake", word(site.wake())}, leader};

    case Point::create: return {{"due", time}, {"repeat", word(site.repeat())}};
    case Point::begin_run: return {{"status_", word(Status::running)}};
    case Point::finish: return {{"status_", word(site.status())}};
    case Point::cancel: return {{"status_", word(Status::cancelled)}};
    case Point::rearm: return {{"due_", time}};
    case Point::interrupt_runner: return {{"runner_", pointer(site.target())}};
    case Point::wait_for_result:
    case Point::wait_for_termination: return {{"left", site.is_timed() ? time : naming.time(forever)}};

    case Point::add_worker: return {{"seen.workers", std::to_string(site.count() - 1)}, {"limit", other}};
    case Point::retire_at_shutdown: return {{"seen.state", word(site.run_state())}};
    case Point::retire_idle: return {{"timed_out", holds}};
    case Point::interrupt_idle: return {{"only_first", holds}};
    case Point::change_state: return {{"state", word(site.run_state())}};
    case Point::see_state_again: return {{"seen", word(site.run_state())}};
    case Point::see_no_need: return {{"seen.state", word(site.run_state())}};
    case Point::see_no_work: return {{"seen.workers", index}};
    case Point::rescue_stranded: return {{"stranded", index}};
    default: return {};
  }
}

JavaContext java_context(const Naming& naming, const trace::ThreadState& thread, const std::vector<Method>& calls) {
  JavaContext context{.point = thread.site.point};
  if (std::ranges::contains(calls, Method::schedule)) {
    const format::Step& step = naming.scenario.steps[thread.step];
    if (step.verb == format::Verb::schedule) context.repeat = naming.scenario.task_options[step.options].repeat;
    return context;
  }
  // After a run ends, thread.task is cleared, but `site`, its last event in the executor, still names the task.
  const trace::TaskId task = thread.task != trace::no_task ? thread.task : thread.site.task;
  if (task >= naming.state.tasks.size()) return context;
  context.repeat = naming.state.tasks[task].repeat;
  context.has_failed = naming.state.tasks[task].status == Status::failed;
  return context;
}

CodePlace place_in_task(const Naming& naming, const trace::ThreadState& thread) {
  CodePlace place{.calls = {Method::run}, .line = listing_of(Method::run).line_with(invoking_line)};
  if (thread.kind == trace::ThreadKind::worker) place.calls = {Method::work, Method::run_task, Method::run};
  if (thread.task != trace::no_task) place.variables = {{"this", naming.label(thread.task)}};
  place.java = java_stack(place.calls, {.repeat = java_context(naming, thread, place.calls).repeat});
  return place;
}

}  // namespace

std::optional<CodePlace> code_place_of(const Naming& naming, trace::Slot slot) {
  if (slot == trace::nobody || slot >= naming.state.threads.size()) return std::nullopt;
  const trace::ThreadState& thread = naming.state.threads[slot];
  if (thread.activity == trace::Activity::absent) return std::nullopt;
  const bool is_working = thread.activity == trace::Activity::working;
  if (is_working || (thread.is_in_run && thread.site.path == 0)) return place_in_task(naming, thread);

  std::vector<Method> calls = calls_in(thread.site.path);
  const auto keep_up_to = [&](Method last) {
    if (naming.scenario.is_heap_only) std::erase_if(calls, [&](Method method) { return method > last; });
  };
  keep_up_to(Method::clear);
  std::vector<std::string_view> java = java_stack(calls, java_context(naming, thread, calls));
  keep_up_to(Method::sift_down);
  if (calls.empty()) return std::nullopt;
  const Listing& listing = listing_of(calls.back());
  const std::optional<std::size_t> line =
      thread.site.point == Point::skip_rule ? listing.line_of(thread.site.rule()) : listing.line_of(thread.site.point);
  if (!line && trace::is_from_executor(thread.site.point)) return std::nullopt;
  std::vector<Variable> variables = variables_at(thread.site, naming);
  std::erase_if(variables, [](const Variable& variable) { return variable.value.empty(); });
  return CodePlace{std::move(calls), line, std::move(java), std::move(variables)};
}

trace::Slot thread_to_follow(const Naming& naming, const trace::Event* event) {
  const trace::State& state = naming.state;
  const trace::Slot acting = !event ? trace::nobody : event->point == Point::time_out ? event->target() : event->thread;
  if (code_place_of(naming, acting)) return acting;
  // The clock advances in order to end a wait, so the thread whose deadline has come acts next.
  if (event && event->point == Point::clock) {
    for (const trace::Slot slot : threads_in_order(state)) {
      const trace::ThreadState& thread = state.threads[slot];
      if (thread.is_waiting() && thread.deadline == state.now && code_place_of(naming, slot)) return slot;
    }
  }
  if (code_place_of(naming, state.leader)) return state.leader;
  for (const trace::Slot slot : threads_in_order(state)) {
    if (code_place_of(naming, slot)) return slot;
  }
  return trace::nobody;
}

}  // namespace heapbeat::words
