#include "session/story.hpp"

namespace heapbeat::session {
namespace {

using format::Focus, format::Verb;

/// In a batch of operations, such as a `repeat`, the story stops only where each ends.
bool is_in_story_of_keys(const trace::Event& event, bool is_in_batch) {
  switch (event.point) {
    case Point::compare_parent:
    case Point::compare_child:
    case Point::lift_last: return !is_in_batch;
    case Point::settle: return !is_in_batch || trace::is_within(event.path, Method::push);
    case Point::vacate: return !is_in_batch && event.was_last();
    case Point::begin_step: return false;
    default: return event.point == Point::grow || event.point == Point::clear || !trace::is_from_heap(event.point);
  }
}

bool is_in_story_of_threads(const trace::Event& event) {
  switch (event.point) {
    case Point::signal_new_head:
    case Point::signal_successor: return event.target() != trace::nobody;
    case Point::head_unchanged: return !trace::is_within(event.path, Method::requeue);
    case Point::wait_for_task:
    case Point::wait_as_follower:
    case Point::wait_as_leader:
    case Point::wait_for_timeout:
    case Point::stay_last:
    case Point::retire_at_shutdown: return true;
    default: return false;
  }
}

}  // namespace

bool is_in_story(const trace::Event& event, format::StepId taken, const format::Scenario& scenario, Focus focus) {
  if (event.point == Point::check)
    return event.verdict() == trace::Verdict::failed || !scenario.steps[event.step()].text.empty();
  const trace::PointRow& row = trace::row_of(event.point);
  if (row.closes == trace::Grain::script || row.shown == trace::Shown::in_race) return true;
  const bool is_in_batch = taken < scenario.steps.size() && scenario.steps[taken].is_in_batch;
  if (scenario.is_heap_only) return is_in_story_of_keys(event, is_in_batch);
  switch (event.point) {
    case Point::begin_step: {  // the others are told by what they do
      const Verb verb = scenario.steps[event.step()].verb;
      return verb == Verb::remove || verb == Verb::set || verb == Verb::clear || verb == Verb::prestart;
    }
    case Point::create:
    case Point::cancel: return !is_in_batch;
    case Point::open_hole: return !scenario.departures.empty() && trace::is_within(event.path, Method::schedule);
    case Point::add_worker: return focus != Focus::heap;
    case Point::rearm: return focus != Focus::threads;
    case Point::finish: return event.status() == Status::failed;
    case Point::grow:
    case Point::begin_run:
    case Point::skip_cancelled:
    case Point::end_cancelled:
    case Point::cancel_too_late:
    case Point::interrupt_runner:
    case Point::wait_for_result:
    case Point::reject:
    case Point::throw_rejection:
    case Point::fail_recheck:
    case Point::purge:
    case Point::remove_on_cancel:
    case Point::retire_idle:
    case Point::change_state:
    case Point::rescue_stranded:
    case Point::skip_rule:
    case Point::end_step:
    case Point::idle_stretch:
    case Point::depart: return true;
    default: return focus == Focus::threads && is_in_story_of_threads(event);
  }
}

bool is_animated(const trace::Event& event, Focus focus) {
  const bool is_comparison = event.point == Point::compare_parent || event.point == Point::compare_children ||
                             event.point == Point::compare_child;
  if (trace::is_from_heap(event.point)) return !is_comparison || focus == Focus::heap;
  const bool is_signal = event.point == Point::signal_new_head || event.point == Point::signal_successor;
  return event.point == Point::clock || (is_signal && focus == Focus::threads && event.target() != trace::nobody);
}

StoryReader::StoryReader(const format::Scenario& scenario, Focus focus, const trace::State& state)
    : scenario_{&scenario}, focus_{focus} {
  taken_.reserve(state.threads.size());
  for (const trace::ThreadState& thread : state.threads) taken_.push_back(thread.step);
}

bool StoryReader::stops_at(const trace::Event& event) {
  if (event.thread >= taken_.size()) taken_.resize(event.thread + std::size_t{1});
  if (event.point == Point::begin_step) taken_[event.thread] = event.step();
  return event.is_step && is_in_story(event, taken_[event.thread], *scenario_, focus_);
}

}  // namespace heapbeat::session
