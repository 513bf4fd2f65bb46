#include <fmt/format.h>

#include "support/enum_names.hpp"
#include "words/caption.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::words {
namespace {

using trace::Event;
using trace::State;

Nanos time_of(const Event& event, const State& state) {
  if (event.point == Point::head_is_due) return -event.time;
  if (event.point == Point::begin_run) return state.now - state.tasks[event.task].due;
  return event.time;
}

/// The suffix that is added to the event's name to form a catalogue key, where the event has several captions.
std::string_view queue_variant(const Event& event, const Naming& naming) {
  const State& state = naming.state;
  switch (event.point) {
    case Point::new_head: return event.target() == trace::nobody ? "" : "_deposes";
    case Point::signal_new_head:
    case Point::signal_successor:
      if (event.target() == trace::nobody) return "_nobody";
      return state.threads[event.target()].has_waited_longest ? "" : "_other";
    case Point::head_is_due: return event.time < Nanos::zero() ? "_late" : "";
    case Point::wait_for_timeout:
      if (state.heap.slots.empty()) return "_empty";
      return state.leader == trace::nobody || naming.scenario.without.has(Rule::single_leader) ? "_short" : "_led";
    case Point::wait_ended:
      if (event.wake() == Wake::interrupt) return "_interrupt";
      if (event.wake() == Wake::spurious) return "_spurious";
      return event.wake() == Wake::timeout ? "_timeout" : "";
    default: return "";
  }
}

std::string_view task_variant(const Event& event, const State& state) {
  const trace::TaskState& task = state.tasks[event.task];
  switch (event.point) {
    case Point::create:
    case Point::rearm:
      if (task.repeat == Repeat::once) return "";
      return task.repeat == Repeat::fixed_rate ? "_fixed_rate" : "_fixed_delay";
    case Point::begin_run: return state.now > task.due ? "_late" : "";
    case Point::finish:
      if (task.status == Status::done) return "";
      return task.repeat == Repeat::once ? "_failed" : "_failed_periodic";
    case Point::cancel:
      if (event.was_running()) return "_running";
      if (trace::caller_in(event.path) != Method::cancel_future) return "_unrun";
      return task.is_queued ? "" : "_unqueued";
    case Point::cancel_too_late: return task.status == Status::cancelled ? "_again" : "";
    case Point::wait_for_result: return event.is_timed() ? "_timed" : "";
    case Point::drop_at_shutdown:
      if (!task.is_queued) return "_unqueued";
      return task.status == Status::cancelled ? "_cancelled" : "";
    case Point::purge:
    case Point::remove_on_cancel:
    case Point::fail_recheck: return task.is_queued ? "" : "_unqueued";
    default: return "";
  }
}

/// The suffix for pool events. "_stale" means that the thread acted on an empty queue that has since been given a task.
std::string_view pool_variant(const Event& event, const State& state) {
  const bool has_queued = !state.heap.slots.empty();
  switch (event.point) {
    case Point::add_worker: return event.is_core() ? "" : event.count() == 1 ? "_needed" : "_replacement";
    case Point::retire_at_shutdown:
      return event.run_state() != RunState::shutdown ? "_now" : has_queued ? "_stale" : "";
    case Point::see_state_again:
      return event.run_state() == RunState::running    ? ""
             : event.run_state() == RunState::shutdown ? "_shutdown"
                                                       : "_over";
    case Point::see_no_work: return event.count() > 0 ? "_workers" : event.is_stopping() ? "_stopping" : "";
    case Point::retire_idle: return event.timed_out() ? "" : "_surplus";
    case Point::interrupt_idle: return event.only_first() ? "_next" : "";
    case Point::change_state:
      if (event.run_state() == RunState::shutdown) return "_shutdown";
      if (event.run_state() == RunState::stop) return "_stop";
      return has_queued ? "_terminated_stale" : "_terminated";
    default: return "";
  }
}

std::string_view variant(const Event& event, const Naming& naming) {
  const trace::Reporter reporter = trace::row_of(event.point).reporter;
  if (reporter == trace::Reporter::queue) return queue_variant(event, naming);
  return reporter == trace::Reporter::task ? task_variant(event, naming.state) : pool_variant(event, naming.state);
}

}  // namespace

std::string executor_caption(const Event& event, const Naming& naming) {
  if (event.point == Point::skip_rule) {
    const auto rule = event.rule();
    const bool has_no_leader = rule == Rule::depose_leader && naming.state.leader == trace::nobody;
    return text(fmt::format("struck.{}{}", name_of(rule), has_no_leader ? "_nobody" : ""),
                {{"me", naming.thread(event.thread)}, {"leader", naming.thread(naming.state.leader)}});
  }
  const State& state = naming.state;
  const trace::ThreadState& me = state.threads[event.thread];
  Blanks blanks{{"me", naming.thread(event.thread)},          {"leader", naming.thread(state.leader)},
                {"started", naming.thread(me.last_started)},  {"other", event.other},
                {"time", naming.time(time_of(event, state))}, {"until", naming.time(me.deadline)}};
  if (trace::row_of(event.point).other == trace::OtherIs::target)
    blanks.emplace_back("target", naming.thread(event.target()));
  if (event.point == Point::head_unchanged || event.point == Point::signal_new_head)
    blanks.emplace_back("task", naming.label(me.subject));
  if (trace::row_of(event.point).has_task) {
    blanks.emplace_back("task", naming.label(event.task));
    blanks.emplace_back("due", naming.key(event.task));
    if (state.tasks[event.task].repeat != Repeat::once) blanks.emplace_back("period", naming.period(event.task));
  }
  // With single_leader struck out, several threads may wait on timers at once, so the caption names no leader.
  if (event.point == Point::wait_as_leader && naming.scenario.without.has(Rule::single_leader))
    return text("executor.wait_with_own_timer", blanks);
  return text(fmt::format("executor.{}{}", name_of(event.point), variant(event, naming)), blanks);
}

}  // namespace heapbeat::words
