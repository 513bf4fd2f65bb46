#include "play/play.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <stdexcept>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "play/interpreter.hpp"
#include "play/labels.hpp"
#include "play/scaled_runtime.hpp"

namespace heapbeat::play {
namespace {

constexpr std::chrono::milliseconds watch_interval{5};

/// How long a set-up step waits for the workers to block. A spinning worker never would.
constexpr std::chrono::milliseconds longest_settling{200};

class LivePlayer {
 public:
  using Runtime = ScaledRuntime;

  LivePlayer(const format::Scenario& scenario, double time_scale, Listener& listener)
      : listener_{listener},
        clock_{time_scale},
        supervisor_{scenario, listener, Narration{std::nullopt}, [this] { return clock_.now(); }, [] {}} {
    Runtime::clock = &clock_;
    interpreter_.emplace(*this, supervisor_);
  }
  ~LivePlayer() { wind_down(); }

  Playthrough play() {
    const auto& scripts = supervisor_.scenario().scripts;
    for (std::uint32_t script = 0; script < scripts.size(); ++script) {
      clients_.push_back(start(trace::ThreadKind::script, script,
                               [this, &scripts, script] { interpreter_->play_script(scripts[script].steps, script); }));
    }
    while (!supervisor_.is_over()) watch();
    wind_down();
    if (failure_) std::rethrow_exception(failure_);
    return supervisor_.take_playthrough();
  }

  /// If the thread cannot start, the run ends. Otherwise the pool would go on short of workers, or throw into a script.
  std::thread start_worker(std::uint32_t number, std::function<void()> body) {
    try {
      return start(trace::ThreadKind::worker, number, std::move(body));
    } catch (...) {
      supervisor_.end(trace::Ending::abandoned);
      const std::lock_guard lock{mutex_};
      failure_ = std::current_exception();
      return {};
    }
  }

  /// After a set-up step, waits for the workers to block, as a simulation does. Later steps race with the workers.
  void stand_by(bool is_setting_up) {
    if (!is_setting_up) return;
    trace::TracedThread::of(Runtime::current())->report({.point = Point::stand_by});
    const Nanos give_up = OsRuntime::now() + longest_settling;
    while (!supervisor_.is_over() && !has_settled() && OsRuntime::now() < give_up) std::this_thread::yield();
  }

  Wake sleep(Nanos span, bool is_interruptible) {
    if (is_interruptible) return Runtime::current().sleep(clock_.real_span(span));
    const Nanos timeout = std::min(clock_.real_span(span), max_delay);  // as in OsRuntime::Control::sleep
    const std::chrono::steady_clock::time_point deadline{deadline_after(OsRuntime::now(), timeout)};
    std::unique_lock lock{mutex_};
    ended_.wait_until(lock, deadline, [this] { return supervisor_.is_over(); });
    return Wake::timeout;
  }

 private:
  std::thread start(trace::ThreadKind kind, std::uint32_t number, std::function<void()> body) {
    auto held = supervisor_.tracer().hold();
    const trace::Slot slot =
        supervisor_.tracer().start_thread(trace::TracedThread::slot_of(&Runtime::current()), kind, number);
    held.unlock();
    try {
      return Runtime::start([this, slot, body = std::move(body)] { live(slot, body); });
    } catch (const std::system_error& error) {
      supervisor_.tracer().report({.point = Point::end_thread, .thread = slot});
      throw std::runtime_error{"cannot start a thread: " + error.code().message()};
    }
  }

  void live(trace::Slot slot, const std::function<void()>& body) {
    Runtime::clock = &clock_;
    const trace::TracedThread traced{Runtime::current(), supervisor_.tracer(), slot};
    std::unique_lock lock{mutex_};
    threads_[&Runtime::current()] = slot;
    lock.unlock();
    body();
    lock.lock();
    threads_.erase(&Runtime::current());
    lock.unlock();
    traced.report({.point = Point::end_thread});
  }

  void watch() {
    const format::Scenario* amended = listener_.amended_scenario();
    if (amended) supervisor_.amend(*amended);
    const bool expects_more = start_due_what_ifs() || amended;
    if (!listener_.wants_more()) {
      supervisor_.end(trace::Ending::abandoned);
    } else if (!expects_more && is_idle()) {
      supervisor_.end_idle();
    } else if (is_past_limit()) {
      supervisor_.end(trace::Ending::until);
    }
    if (!supervisor_.is_over()) std::this_thread::sleep_for(watch_interval);
  }

  /// Starts a thread for each what-if that is due. Returns whether a later one remains.
  bool start_due_what_ifs() {
    for (const format::WhatIf& what_if : supervisor_.scenario().what_ifs) {
      if (what_if.at > clock_.now()) return true;
      if (what_if.steps.empty() || !what_ifs_begun_.insert(what_if.steps.front()).second) continue;
      clients_.push_back(start(trace::ThreadKind::what_if, static_cast<std::uint32_t>(what_ifs_begun_.size() - 1),
                               [this, &what_if] { interpreter_->play_script(what_if.steps, std::nullopt); }));
    }
    return false;
  }

  bool is_past_limit() {
    const auto held = supervisor_.tracer().hold();
    return clock_.now() > supervisor_.clock_limit();
  }

  bool is_idle() {
    return is_at_rest([](const trace::ThreadState& thread) { return thread.is_waiting() && !has_timer(thread); });
  }

  bool has_settled() {
    return is_at_rest([now = clock_.now()](const trace::ThreadState& thread) {
      return thread.activity == trace::Activity::standing_by || (thread.is_waiting() && thread.deadline > now);
    });
  }

  /// Whether every live thread satisfies `rests`, and none has a pending interrupt that would end its wait.
  bool is_at_rest(const std::function<bool(const trace::ThreadState&)>& rests) {
    const auto held = supervisor_.tracer().hold();
    const auto& states = supervisor_.tracer().state().threads;
    const bool all_wait = std::ranges::all_of(states, [&](const trace::ThreadState& thread) {
      return thread.activity == trace::Activity::absent || rests(thread);
    });
    const std::lock_guard lock{mutex_};
    return all_wait && std::ranges::none_of(threads_, [&](const auto& thread) {
             return thread.first->is_interrupted() && states[thread.second].is_interruptible;
           });
  }

  void wind_down() {
    if (!interpreter_) return;
    supervisor_.end(trace::Ending::abandoned);
    while (!supervisor_.is_over()) std::this_thread::yield();  // a queue operation is just ending
    {
      const std::lock_guard lock{mutex_};
      for (const auto& thread : threads_) thread.first->interrupt();
      ended_.notify_all();
    }
    interpreter_->stop();
    for (std::thread& client : clients_) client.join();
    interpreter_.reset();
    Runtime::clock = nullptr;
  }

  Listener& listener_;
  ScaledClock clock_;
  Supervisor supervisor_;
  std::mutex mutex_;  // lock order: the tracer's mutex first, then this one
  std::condition_variable ended_;
  std::map<Runtime::Control*, trace::Slot> threads_;
  std::exception_ptr failure_;
  std::vector<std::thread> clients_;
  std::set<format::StepId> what_ifs_begun_;  // keyed by first step, whose id survives an amendment
  std::optional<Interpreter<LivePlayer>> interpreter_;
};

}  // namespace

Playthrough play_live(const format::Scenario& scenario, double time_scale, Listener& listener) {
  return LivePlayer{scenario, time_scale, listener}.play();
}

}  // namespace heapbeat::play
