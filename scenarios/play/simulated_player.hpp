#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "format/scenario.hpp"
#include "play/departure_chooser.hpp"
#include "play/interpreter.hpp"
#include "play/play.hpp"
#include "play/supervisor.hpp"
#include "sim/runtime.hpp"
#include "sim/simulation.hpp"

namespace heapbeat::play {

/// One run of a scenario on the virtual clock.
class SimulatedPlayer final : private sim::SimulationHooks {
 public:
  using Runtime = sim::Runtime;

  SimulatedPlayer(const format::Scenario& scenario, Listener& listener, const Options& options = {},
                  Narration narration = Narration{});

  /// Lets `chooser` decide the schedule; call it before `play`. With `is_recorded`, which is slower, `departures` then
  /// lists where the run left the default schedule.
  void obey(sim::Chooser& chooser, bool is_recorded);
  const std::vector<format::Departure>& departures() const { return chooser_->taken(); }

  Playthrough play();

  const Interpreter<SimulatedPlayer>::Pool& pool() const { return interpreter_->pool(); }

  Runtime::Thread start_worker(std::uint32_t number, std::function<void()> body);
  void stand_by(bool is_setting_up);
  Wake sleep(Nanos span, bool is_interruptible);

 private:
  std::function<void()> traced(trace::ThreadKind kind, std::uint32_t number, std::function<void()> body);
  const format::WhatIf* next_what_if() const;

  Nanos clock_limit() override { return supervisor_.clock_limit(); }
  Nanos next_alarm() override;
  void on_clock(Nanos now) override;
  void on_timeout(const sim::SimThread& thread) override;
  void on_quiet(bool is_last_before_clock_moves) override;

  Listener& listener_;
  sim::Simulation simulation_{*this};
  Supervisor supervisor_;
  const Options options_;
  std::optional<DepartureChooser> chooser_;
  std::optional<Interpreter<SimulatedPlayer>> interpreter_;
  std::vector<std::shared_ptr<sim::SimThread>> clients_;
  std::uint32_t turn_ = 0;
  std::uint32_t what_ifs_begun_ = 0;
};

}  // namespace heapbeat::play
