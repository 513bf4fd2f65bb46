#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string_view>

#include "format/scenario.hpp"
#include "play/history.hpp"
#include "play/narration.hpp"
#include "play/play.hpp"
#include "play/result.hpp"
#include "trace/trace_probe.hpp"
#include "trace/tracer.hpp"

namespace heapbeat::play {

/// Watches one run, on either runtime: judges its `expect`s, keeps it within the limits, and says when it is over.
/// Any of the run's threads may call it.
class Supervisor final : private trace::Observer {
 public:
  /// `live_clock` is empty for a simulation. `ask_for_pause` is called when the player should consult the listener.
  Supervisor(const format::Scenario& scenario, Listener& listener, Narration narration, trace::Tracer::Clock live_clock,
             std::function<void()> ask_for_pause);

  const format::Scenario& scenario() const { return *scenario_.load(); }
  void amend(const format::Scenario& scenario) { scenario_.store(&scenario); }
  trace::Tracer& tracer() { return tracer_; }
  bool is_over() const { return is_over_.load(); }

  /// The latest time that the run may reach: `until`, or else the end of the extra time given to periodic tasks.
  Nanos clock_limit() const;

  /// Counts a step against the limits, with its cost if it visits the whole heap. Returns false once the run is ending.
  bool allow_step(bool visits_heap = false);

  /// Whether the run shows this `say`, or this `expect` and its question.
  bool tells(format::StepId remark) const { return narration_.tells(scenario().steps[remark]); }
  bool tells_about() const { return !is_live_ && narration_.tells_about(); }

  void note_script_ran();
  void report_step(std::size_t script, std::size_t index, const Result& result);
  bool judge(const trace::TracedThread& traced, format::StepId expect, const Result& last_result);

  /// Ends the run, as soon as no queue operation is half done.
  void end(trace::Ending reason);

  /// Ends a run in which nothing more can happen: as `stuck` if a script or a task is still blocked, else `finished`.
  void end_idle();

  /// Starts checking the invariants. The inspector must live until the run is over.
  void inspect_with(const trace::Inspector& inspector) { inspector_ = &inspector; }

  /// Checks the invariants that apply when no thread can run. Only a simulation calls it.
  void check_at_rest();

  /// Turns the `expect`s off and marks them as not checked. A run on real threads always does so.
  void skip_expects();

  void divide_limits(std::uint32_t divisor) { limit_divisor_ = divisor; }

  Playthrough take_playthrough();

 private:
  void on_event(const trace::Event& event, const trace::State& state) override;
  void take_note(const trace::Event& event, const trace::State& state);
  void enforce(std::uint64_t used, std::uint64_t limit, std::string_view what) {
    if (used * limit_divisor_ > limit) end_at_limit(limit, what);
  }
  void end_at_limit(std::uint64_t limit, std::string_view what);
  void end_if_called_for();
  void note_breach();
  void note_named_runs(const trace::Event& event, const trace::State& state);
  trace::Event judge_held(format::StepId expect, const Result& last_result);

  std::atomic<const format::Scenario*> scenario_;
  Listener& listener_;
  const bool is_watched_;
  const bool is_live_;
  std::function<void()> ask_for_pause_;
  trace::Tracer tracer_;
  Narration narration_;
  History history_;
  trace::Invariants invariants_;
  const trace::Inspector* inspector_ = nullptr;  // null after the first breach, which may cause others
  bool checks_expects_ = true;
  Playthrough playthrough_;
  std::optional<trace::Ending> ending_;
  bool is_ending_ = false;
  std::atomic<bool> is_over_{false};
  Nanos script_last_ran_{};
  std::set<trace::TaskId> awaited_;  // periodic tasks yet to finish their TaskOptions::last_named_run
  Nanos awaited_last_began_{};

  std::uint64_t limit_divisor_ = 1;
  std::uint64_t events_ = 0;
  std::uint64_t steps_ = 0;
  std::uint64_t waits_ = 0;
  std::uint64_t reported_entries_ = 0;
  std::uint64_t visited_entries_ = 0;
  std::uint64_t loops_without_sleep_ = 0;
};

}  // namespace heapbeat::play
