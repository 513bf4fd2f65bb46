#include "play/supervisor.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "play/checks.hpp"
#include "play/limits.hpp"
#include "sim/simulation.hpp"

namespace heapbeat::play {
namespace {

using trace::Ending;
using trace::Verdict;

constexpr std::uint64_t events_between_pauses = 4096;

// How many idle loops without a wait count as spinning. A simulated loop may wake one waiter, so its bound exceeds
// the thread limit. On real threads time passes and may end the spin, so it gets about a second.
constexpr std::uint64_t simulated_spin = 2'000;
constexpr std::uint64_t live_spin = 1'000'000;

trace::RunKind kind_of(const format::Scenario& scenario, bool is_watched, bool is_live) {
  if (!is_watched) return trace::RunKind::unwatched;
  if (scenario.is_heap_only) return trace::RunKind::heap_only;
  return is_live ? trace::RunKind::live : trace::RunKind::simulated;
}

}  // namespace

Supervisor::Supervisor(const format::Scenario& scenario, Listener& listener, Narration narration,
                       trace::Tracer::Clock live_clock, std::function<void()> ask_for_pause)
    : scenario_{&scenario},
      listener_{listener},
      is_watched_{listener.watches_events()},
      is_live_{static_cast<bool>(live_clock)},
      ask_for_pause_{std::move(ask_for_pause)},
      tracer_{kind_of(scenario, is_watched_, is_live_), *this, std::move(live_clock)},
      narration_{narration} {
  for (format::StepId step = 0; step < scenario.steps.size(); ++step) {
    if (scenario.steps[step].verb != format::Verb::expect || narration_.passes_over(scenario.steps[step])) continue;
    playthrough_.expects[step];
  }
  if (is_live_) skip_expects();
  tracer_.struck_rules = scenario.without;
}

void Supervisor::skip_expects() {
  checks_expects_ = false;
  for (auto& [step, judgement] : playthrough_.expects) judgement.verdict = Verdict::not_checked;
}

void Supervisor::check_at_rest() {
  if (!inspector_ || scenario().is_heap_only) return;
  if (!invariants_.hold_at_rest(tracer_.state(), *inspector_, sim::horizon)) note_breach();
}

void Supervisor::note_breach() {
  const trace::Breach& breach = playthrough_.breach.emplace(invariants_.breach());
  inspector_ = nullptr;
  listener_.on_breach();
  tracer_.report_held({.point = Point::broken,
                       .task = breach.task,
                       .index = static_cast<std::uint32_t>(breach.invariant),
                       .other = breach.other});
}

Nanos Supervisor::clock_limit() const {
  if (scenario().until) return *scenario().until;
  if (!scenario().periodic_tail) return forever;
  const Nanos last_what_if = scenario().what_ifs.empty() ? Nanos{} : scenario().what_ifs.back().at;
  const Nanos last_awaited_run = awaited_.empty() ? Nanos{} : awaited_last_began_;
  return deadline_after(std::max({script_last_ran_, last_what_if, last_awaited_run}), *scenario().periodic_tail);
}

bool Supervisor::allow_step(bool visits_heap) {
  const auto held = tracer_.hold();
  loops_without_sleep_ = 0;
  if (visits_heap) visited_entries_ += tracer_.state().heap.slots.size() + tracer_.state().threads.size();
  enforce(++steps_, limits::steps, "steps");
  enforce(visited_entries_, limits::visited_entries, "entries visited");
  end_if_called_for();
  return !ending_;
}

void Supervisor::note_script_ran() {
  const auto held = tracer_.hold();
  script_last_ran_ = tracer_.state().now;
}

void Supervisor::report_step(std::size_t script, std::size_t index, const Result& result) {
  const auto held = tracer_.hold();
  if (ending_) return;
  reported_entries_ += tracer_.state().heap.slots.size() + tracer_.state().threads.size();
  enforce(reported_entries_, limits::reported_entries, "entries in the report");
  if (!ending_) listener_.on_step(script, index, result, tracer_.state());
  end_if_called_for();
}

bool Supervisor::judge(const trace::TracedThread& traced, format::StepId expect, const Result& last_result) {
  const auto held = tracer_.hold();
  if (ending_) return true;
  trace::Event event = judge_held(expect, last_result);
  event.thread = traced.slot;
  tracer_.report_held(event);
  return event.verdict() != Verdict::failed;
}

trace::Event Supervisor::judge_held(format::StepId expect, const Result& last_result) {
  trace::Event event{.point = Point::check, .index = expect, .other = code(Verdict::not_checked)};
  const format::Step& step = scenario().steps[expect];
  if (!checks_expects_ || narration_.passes_over(step)) return event;

  event.holds = tells(expect) && !step.checks.empty();
  std::vector<Failure> failures;
  for (const format::Check& check : step.checks) {
    const Evidence evidence{scenario(), tracer_.state(), history_, last_result, ending_};
    visited_entries_ += entries_visited_by(check, evidence);
    format::Value actual = actual_value(check, evidence);
    if (expect == scenario().final_expect) playthrough_.final_values.push_back(actual);
    if (!holds(check, actual)) failures.push_back({&check, std::move(actual)});
  }
  const Verdict verdict = failures.empty() ? Verdict::held : Verdict::failed;
  event.other = static_cast<std::uint32_t>(verdict);
  if (!failures.empty()) event.task = listener_.on_failure(failures);
  Judgement& judgement = playthrough_.expects[expect];
  if (judgement.verdict != Verdict::failed) judgement = {verdict, std::move(failures)};
  return event;
}

void Supervisor::end(Ending reason) {
  const auto held = tracer_.hold();
  if (!ending_) ending_ = reason;
  end_if_called_for();
}

void Supervisor::end_idle() {
  auto held = tracer_.hold();
  const bool is_stuck = std::ranges::any_of(tracer_.state().threads, [](const trace::ThreadState& thread) {
    return thread.activity != trace::Activity::absent && !thread.is_free_worker();
  });
  held = {};
  end(is_stuck ? Ending::stuck : Ending::finished);
}

void Supervisor::end_if_called_for() {
  if (!ending_ || is_ending_ || tracer_.state().lock_owner != trace::nobody) return;
  is_ending_ = true;
  if (scenario().final_expect && ending_ != Ending::abandoned) {
    tracer_.report_held(judge_held(*scenario().final_expect, {Result::Kind::null}));
  }
  tracer_.report_held({.point = Point::end,
                       .holds = narration_.tells_takeaway(),
                       .index = static_cast<std::uint32_t>(*ending_),
                       .other = narration_.run() == format::WrittenFor::broken_run});
  is_over_.store(true);
  ask_for_pause_();
}

void Supervisor::on_event(const trace::Event& event, const trace::State& state) {
  if (is_watched_) listener_.on_event(event, state);
  if (++events_ % events_between_pauses == 0) ask_for_pause_();
  if (inspector_ && !invariants_.hold_after(event, state, *inspector_)) note_breach();
  if (trace::is_from_heap(event.point)) return history_.note_heap(event);
  take_note(event, state);
  if (ending_) end_if_called_for();
}

void Supervisor::take_note(const trace::Event& event, const trace::State& state) {
  switch (event.point) {
    case Point::create:
      history_.note_task(event.task, state, scenario());
      enforce(state.tasks.size(), limits::tasks, "tasks");
      break;
    case Point::end_work: history_.note_end_of_work(event, state); break;
    case Point::end_step:
      if (event.result() == code(Result::Kind::done)) history_.note_result_got(event, state);
      break;
    case Point::begin_run:
      history_.note_run(event, state);
      note_named_runs(event, state);
      loops_without_sleep_ = 0;
      enforce(history_.runs().size(), limits::runs, "runs");
      break;
    case Point::rearm: note_named_runs(event, state); break;
    case Point::finish:
    case Point::cancel: awaited_.erase(event.task); break;
    case Point::start_thread:
    case Point::skip_rule:
    case Point::depart: narration_.note(event, state); break;
    case Point::wait_ended:
      loops_without_sleep_ = 0;
      enforce(++waits_, limits::waits, "waits");
      break;
    case Point::stay_last:
      if (++loops_without_sleep_ > (is_live_ ? live_spin : simulated_spin) && !ending_) ending_ = Ending::spinning;
      break;
    case Point::clock:
      if (state.now > clock_limit() && !ending_) ending_ = Ending::until;
      break;
    default: break;
  }
}

/// Keeps the scenario going until a periodic task has had the runs that its `throws` or `takes` single out.
void Supervisor::note_named_runs(const trace::Event& event, const trace::State& state) {
  const trace::TaskState& task = state.tasks[event.task];
  if (task.repeat == Repeat::once) return;
  const std::uint32_t last = scenario().task_options[scenario().steps[task.step].options].last_named_run();
  if (last == 1 || task.runs > last || !scenario().periodic_tail) return;
  if (event.point == Point::rearm) {
    if (task.runs == last) awaited_.erase(event.task);
    return;
  }
  // Only a task that first runs within the tail extends it, or tasks that schedule each other would never end.
  if (task.runs == 1 && state.now - script_last_ran_ <= *scenario().periodic_tail) awaited_.insert(event.task);
  if (awaited_.contains(event.task)) awaited_last_began_ = state.now;
}

void Supervisor::end_at_limit(std::uint64_t limit, std::string_view what) {
  if (ending_) return;
  ending_ = Ending::limit;
  playthrough_.limit = fmt::format("{} {}", fmt::group_digits(limit / limit_divisor_), what);
}

Playthrough Supervisor::take_playthrough() {
  playthrough_.end = tracer_.take_state();
  playthrough_.runs = history_.take_runs();
  return std::move(playthrough_);
}

}  // namespace heapbeat::play
