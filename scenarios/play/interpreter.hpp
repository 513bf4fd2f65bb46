#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <list>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "format/heap_key.hpp"
#include "format/scenario.hpp"
#include "heapbeat/basic_scheduled_executor.hpp"
#include "play/future_table.hpp"
#include "play/lesson_marks.hpp"
#include "play/pool_settings.hpp"
#include "play/random.hpp"
#include "play/result.hpp"
#include "play/supervisor.hpp"
#include "trace/trace_probe.hpp"

namespace heapbeat::play {

/// Turns a scenario's steps into calls on a real executor. Player supplies what differs between the two runtimes:
///
///   Runtime                     the executor's clock, locks and threads
///   start_worker(number, body)  starts a traced worker thread
///   stand_by(is_setting_up)     lets the other threads react to a script's step
///   sleep(span, interruptible)  sleeps, and returns why it woke
template <class Player>
class Interpreter final : private trace::Inspector {
  using Runtime = Player::Runtime;
  using Verb = format::Verb;
  using Kind = Result::Kind;

 public:
  using Pool = BasicScheduledExecutor<Runtime, trace::TraceProbe<Runtime>>;

  Interpreter(Player& player, Supervisor& supervisor)
      : player_{player}, supervisor_{supervisor}, random_{supervisor.scenario().seed}, pool_{1, hooks()} {
    set_on_reject(format::OnReject::abort);
    if (set(scenario().pool).kind != Kind::ok) throw std::invalid_argument{"the pool refuses its settings"};
    supervisor_.inspect_with(*this);
  }

  /// Plays one thread's steps. `script` indexes Scenario::scripts; it is empty for a what-if, which the report omits.
  void play_script(const format::Steps& steps, std::optional<std::size_t> script) {
    Activation activation{.is_script = true};
    report({.point = Point::resume});
    const std::size_t setup = script == 0U ? scenario().setup_length : 0;
    for (std::size_t index = 0; index <= steps.size() && !supervisor_.is_over(); ++index) {
      if (index == setup && script == 0) open_lesson(setup > 0);
      if (index == steps.size()) break;
      activation.is_setting_up = index < setup;
      ask_before(steps, index);
      const Result result = perform(steps[index], activation);
      if (script) supervisor_.report_step(*script, index, result);
    }
  }

  /// Empties the queue and shuts the pool down, so that every worker exits. Called once the run is over.
  void stop() {
    pool_.clear();
    pool_.shutdown_now();
  }

  const Pool& pool() const { return pool_; }

 private:
  using Future = Pool::template Future<void>;
  using Handle = Pool::TaskHandle;

  /// The state of one execution of a list of steps: a script, or one run of a task.
  struct Activation {
    bool is_script = false;
    bool is_setting_up = false;
    Result last{Kind::null};

    bool has_thrown() const { return !is_script && last.is_exception(); }
  };

  std::uint32_t stored_index(std::uint32_t slot) const override {
    return pool_.inside_queue().heap.entries()[slot].task->heap_index;
  }
  bool runs_delayed_after_shutdown() const override { return pool_.run_delayed_after_shutdown(); }
  bool runs_periodic_after_shutdown() const override { return pool_.run_periodic_after_shutdown(); }

  const format::Scenario& scenario() const { return supervisor_.scenario(); }
  static const trace::TracedThread& traced() { return *trace::TracedThread::of(Runtime::current()); }
  static void report(trace::Event&& event) { traced().report(std::move(event)); }

  void open_lesson(bool has_setup) {
    if (has_setup) report({.point = Point::end_setup, .holds = supervisor_.tells_about()});
    if (scenario().final_expect) ask(*scenario().final_expect);
  }

  void ask(format::StepId id) {
    if (has_question(scenario(), id)) report({.point = Point::ask, .holds = supervisor_.tells(id), .index = id});
  }

  void ask_before(const format::Steps& steps, std::size_t index) {
    for (const format::StepId id : remarks_on(scenario(), steps, index)) ask(id);
  }

  Result perform(format::StepId id, Activation& activation) {
    const format::Step& step = scenario().steps[id];
    const bool visits_heap = step.verb == Verb::purge || step.verb == Verb::shutdown || step.verb == Verb::set;
    if (!supervisor_.allow_step(visits_heap)) return activation.last = {Kind::interrupted};
    switch (step.verb) {
      case Verb::say: report({.point = Point::say, .holds = supervisor_.tells(id), .index = id}); return {};
      case Verb::expect: return Result::of(supervisor_.judge(traced(), id, activation.last));
      case Verb::repeat:
      case Verb::schedule_each:
      case Verb::insert_each: return repeat(step.body, step.times, activation);
      default: break;
    }
    Result result = call(id, step);
    report({.point = Point::end_step,
            .holds = is_news(result, step.verb),
            .task = result.kind == Kind::tasks ? static_cast<std::uint32_t>(result.tasks.size()) : result.number,
            .index = id,
            .other = static_cast<std::uint32_t>(result.kind)});
    activation.last = result;
    if (activation.is_script) {
      supervisor_.note_script_ran();
      player_.stand_by(activation.is_setting_up);
      report({.point = Point::resume});
    }
    return result;
  }

  Result repeat(const format::Steps& steps, std::int64_t times, Activation& activation) {
    Result result;
    for (std::int64_t pass = 0; pass < times && supervisor_.allow_step(); ++pass) {
      for (std::size_t index = 0; index < steps.size(); ++index) {
        if (pass == 0) ask_before(steps, index);
        result = perform(steps[index], activation);
        if (activation.has_thrown()) return result;
      }
    }
    return result;
  }

  /// Whether the result says anything that the executor's own steps have not shown.
  static bool is_news(const Result& result, Verb verb) {
    if (verb == Verb::cancel || verb == Verb::remove) return result.kind == Kind::not_scheduled;
    return result.kind != Kind::ok && result.kind != Kind::rejected;
  }

  Result call(format::StepId id, const format::Step& step) {
    switch (step.verb) {
      case Verb::schedule: return schedule(id, step);
      case Verb::insert: return insert(id, step);
      case Verb::cancel:
      case Verb::get:
      case Verb::remove: return call_on_task(id, step);
      default: break;
    }
    report({.point = Point::begin_step, .holds = step.verb != Verb::sleep, .task = trace::no_task, .index = id});
    try {
      return call_on_pool(step);
    } catch (const InterruptedError&) {
      return {Kind::interrupted};
    }
  }

  Result call_on_pool(const format::Step& step) {
    switch (step.verb) {
      case Verb::sleep: return {sleep(Point::sleep, draw(step.amount), true) ? Kind::ok : Kind::interrupted};
      case Verb::purge: pool_.purge(); return {};
      case Verb::poll: return label_of(keep(step.timeout ? pool_.poll(*step.timeout) : pool_.poll()));
      case Verb::clear: keep_all(pool_.clear()); return {};
      case Verb::prestart: return {Kind::count, static_cast<std::uint32_t>(pool_.prestart())};
      case Verb::set: return set(step.settings);
      case Verb::shutdown: pool_.shutdown(); return {};
      case Verb::shutdown_now: return {.kind = Kind::tasks, .tasks = keep_all(pool_.shutdown_now())};
      case Verb::await_termination: return Result::of(pool_.await_termination(*step.timeout));
      case Verb::extract: return label_of(keep(pool_.remove_head()));
      default: throw std::logic_error{"not a call on the pool"};
    }
  }

  Result call_on_task(format::StepId id, const format::Step& step) {
    const Future future = futures_.find(step.name, step.use);
    const auto task = future.valid() ? static_cast<trace::TaskId>(future.info().sequence) : trace::no_task;
    report(
        {.point = Point::begin_step, .holds = future.valid() && step.verb == Verb::remove, .task = task, .index = id});
    if (!future.valid()) return {Kind::not_scheduled};
    if (step.verb == Verb::cancel) return Result::of(future.cancel(step.interrupt));
    if (step.verb == Verb::remove) return Result::of(keep(pool_.remove(future)) != trace::no_task);
    switch (future.wait(step.timeout.value_or(forever))) {
      case Outcome::done: return {Kind::done, task};
      case Outcome::failed: return {Kind::failed, task};
      case Outcome::cancelled: return {Kind::cancelled, task};
      case Outcome::timeout: return {Kind::timeout, task};
      case Outcome::interrupted: break;
    }
    return {Kind::interrupted, task};
  }

  Result schedule(format::StepId id, const format::Step& step) {
    const format::TaskOptions& task = scenario().task_options[step.options];
    const Nanos delay = draw(step.amount);
    const auto work = [this, &task, number = 0]() mutable { run(task, ++number); };
    return enter(id, step.name, [&] {
      if (task.repeat == Repeat::fixed_rate) return pool_.schedule_at_fixed_rate(delay, task.period, work);
      if (task.repeat == Repeat::fixed_delay) return pool_.schedule_with_fixed_delay(delay, task.period, work);
      return pool_.schedule(delay, work);
    });
  }

  Result insert(format::StepId id, const format::Step& step) {
    const format::HeapKey key{random_.key(step.amount)};
    return enter(id, key.name(), [&] { return pool_.schedule(key.due() - Runtime::now(), [] {}); });
  }

  template <class Schedule>
  Result enter(format::StepId id, format::NameId name, Schedule schedule_it) {
    const std::uint32_t use = futures_.reserve(name);
    report({.point = Point::begin_step, .index = id, .other = use});
    try {
      futures_.store(name, use, schedule_it());
    } catch (const RejectedError&) {
      return {Kind::rejected};
    }
    return {};
  }

  /// The body of every task that a scenario schedules. `number` counts the task's runs from 1.
  void run(const format::TaskOptions& task, int number) {
    const trace::RunOutcome outcome = run_outcome(task, number);
    report({.point = Point::end_work, .index = static_cast<std::uint32_t>(outcome)});
    // Once the run is over nothing is recorded, so skip the throw: it can cost as much as a whole short run.
    if (outcome != trace::RunOutcome::returned && !supervisor_.is_over())
      throw std::runtime_error{"the scenario says so"};
  }

  trace::RunOutcome run_outcome(const format::TaskOptions& task, int number) {
    using enum trace::RunOutcome;
    Activation activation;
    if (!task.does.empty()) repeat(task.does, 1, activation);
    if (activation.has_thrown()) return activation.last.kind == Kind::interrupted ? interrupted : threw;
    const Nanos takes = draw(task.takes[std::min<std::size_t>(number, task.takes.size()) - 1]);
    if (!sleep(Point::work, takes, !task.ignores_interrupt)) return interrupted;
    return task.throws_on == number || task.throws_on == format::TaskOptions::every_run ? threw : returned;
  }

  /// Sleeps and reports it as `point`. Returns false if an interrupt ended the sleep.
  bool sleep(Point point, Nanos span, bool is_interruptible) {
    if (span <= Nanos::zero() || supervisor_.is_over()) return true;
    report({.point = point, .holds = is_interruptible, .time = span});
    const Wake wake = player_.sleep(span, is_interruptible);
    report({.point = Point::wait_ended, .index = static_cast<std::uint32_t>(wake)});
    return wake != Wake::interrupt || !Runtime::current().take_interrupt();
  }

  Nanos draw(const format::Amount& amount) {
    const std::lock_guard lock{mutex_};
    return random_.duration(amount);
  }

  Result set(const std::vector<format::Setting>& settings) {
    const auto accepted = apply_settings(settings, pool_, [this](format::OnReject policy) { set_on_reject(policy); });
    return accepted == settings.size() ? Result{} : Result{Kind::invalid, accepted};
  }

  void set_on_reject(format::OnReject policy) {
    pool_.set_rejection_policy([this, policy](Handle&& refused, Pool& pool) {
      Handle&& task = std::move(shelve(std::move(refused)));
      switch (policy) {
        case format::OnReject::abort:
          report({.point = Point::throw_rejection, .task = static_cast<trace::TaskId>(task->sequence)});
          return rejection::abort(std::move(task), pool);
        case format::OnReject::discard: return rejection::discard(std::move(task), pool);
        case format::OnReject::discard_oldest: return rejection::discard_oldest(std::move(task), pool);
        case format::OnReject::caller_runs: return rejection::caller_runs(std::move(task), pool);
      }
    });
  }

  /// Keeps a task that is out of the queue. Dropping its handle would cancel it, but in Java its future stays pending.
  Handle& shelve(Handle handle) {
    const std::lock_guard lock{mutex_};
    return shelf_.emplace_back(std::move(handle));
  }

  trace::TaskId keep(Handle handle) {
    return handle ? static_cast<trace::TaskId>(shelve(std::move(handle))->sequence) : trace::no_task;
  }

  std::vector<trace::TaskId> keep_all(std::vector<Handle> handles) {
    std::vector<trace::TaskId> tasks;
    tasks.reserve(handles.size());
    for (Handle& handle : handles) tasks.push_back(keep(std::move(handle)));
    return tasks;
  }

  static Result label_of(trace::TaskId task) { return {task == trace::no_task ? Kind::null : Kind::task, task}; }

  Pool::Hooks hooks() {
    return {.make_thread = [this](std::function<void()> body) {
      return scenario().is_heap_only ? typename Runtime::Thread{} : player_.start_worker(++workers_, std::move(body));
    }};
  }

  Player& player_;
  Supervisor& supervisor_;
  std::mutex mutex_;  // guards the next two on real threads; no simulated thread switches under it
  Random random_;
  std::list<Handle> shelf_;
  FutureTable<Future> futures_;
  std::atomic<std::uint32_t> workers_{0};
  Pool pool_;  // declared last, so that its workers end before the other members are destroyed
};

}  // namespace heapbeat::play
