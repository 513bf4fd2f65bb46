#include "play/simulated_stage.hpp"

#include <utility>

namespace heapbeat::play {

SimulatedStage::SimulatedStage(const format::Scenario& scenario, Audience& audience, const Options& options,
                               Narration narration)
    : audience_{audience},
      referee_{scenario, audience, narration, nullptr, [this] { simulation_.request_pause(); }},
      options_{options} {
  referee_.divide_limits(options.limit_divisor);
  interpreter_.emplace(*this, referee_);
  const bool has_departed = !scenario.departures.empty() && narration.run() != format::WrittenFor::broken_run;
  const bool is_other_run = has_departed || (options.checks_told_only && !narration.run());
  if (is_other_run && !options.checks_expects_anyway) referee_.skip_expects();
  if (!scenario.departures.empty() || options.stops_at_forks)
    simulation_.consult(steering_.emplace(referee_, audience_, options.stops_at_forks, nullptr));
}

void SimulatedStage::obey(sim::Chooser& chooser, bool is_recorded) {
  if (!options_.checks_expects_anyway) referee_.skip_expects();
  simulation_.consult(is_recorded ? steering_.emplace(referee_, audience_, false, &chooser) : chooser);
}

Playthrough SimulatedStage::play() {
  const auto& scripts = referee_.scenario().scripts;
  for (std::uint32_t script = 0; script < scripts.size(); ++script) {
    clients_.push_back(
        simulation_.start_standing_by(traced(trace::ThreadKind::script, script, [this, &scripts, script] {
          interpreter_->play_script(scripts[script].steps, script);
        })));
  }

  while (!referee_.is_over()) {
    switch (simulation_.run()) {
      case sim::Simulation::Halt::idle: referee_.end_idle(); break;
      case sim::Simulation::Halt::limited: referee_.end(trace::Ending::until); break;
      case sim::Simulation::Halt::paused:
        if (!referee_.is_over() && !audience_.wants_more()) referee_.end(trace::Ending::abandoned);
    }
  }

  simulation_.wind_down([this] {
    interpreter_->stop();
    for (const auto& client : clients_) simulation_.join(*client);
    interpreter_.reset();
  });
  Playthrough playthrough = referee_.take_playthrough();
  if (steering_) playthrough.unapplied = steering_->unapplied();
  return playthrough;
}

std::function<void()> SimulatedStage::traced(trace::ThreadKind kind, std::uint32_t number, std::function<void()> body) {
  const trace::Slot slot = referee_.tracer().start_thread(trace::Actor::slot_of(&Runtime::current()), kind, number);
  if (steering_ && !referee_.is_over()) steering_->note_thread(slot);
  return [this, slot, body = std::move(body)] {
    const trace::Actor actor{Runtime::current(), referee_.tracer(), slot};
    body();
    actor.report({.point = Point::end_thread});
  };
}

SimulatedStage::Runtime::Thread SimulatedStage::start_worker(std::uint32_t number, std::function<void()> body) {
  return Runtime::start(traced(trace::ThreadKind::worker, number, std::move(body)));
}

void SimulatedStage::stand_by(bool /*is_setting_up*/) {
  trace::Actor::of(Runtime::current())->report({.point = Point::stand_by});
  if (!referee_.is_over()) simulation_.stand_by();
}

Wake SimulatedStage::sleep(Nanos span, bool is_interruptible) {
  return simulation_.block(nullptr, span, sim::Interruptible{is_interruptible});
}

const format::WhatIf* SimulatedStage::next_what_if() const {
  const auto& what_ifs = referee_.scenario().what_ifs;
  return what_ifs_begun_ < what_ifs.size() ? &what_ifs[what_ifs_begun_] : nullptr;
}

Nanos SimulatedStage::next_alarm() { return next_what_if() ? next_what_if()->at : forever; }

void SimulatedStage::on_clock(Nanos now) {
  turn_ = 0;
  referee_.tracer().report({.point = Point::clock, .time = now});
}

void SimulatedStage::on_timeout(const sim::SimThread& thread) {
  referee_.tracer().report({.point = Point::time_out, .other = trace::Actor::slot_of(&thread)});
}

void SimulatedStage::on_quiet(bool is_last_before_clock_moves) {
  referee_.tracer().report({.point = Point::quiet, .index = ++turn_});
  if (is_last_before_clock_moves && !referee_.is_over()) referee_.check_at_rest();
  const format::WhatIf* what_if = next_what_if();
  if (!what_if || what_if->at > simulation_.now()) return;
  // After an edit, there may be fewer turns than the what-if waits for.
  if (what_if->turn > turn_ && !is_last_before_clock_moves) return;
  clients_.push_back(simulation_.start(traced(trace::ThreadKind::what_if, what_ifs_begun_++, [this, what_if] {
    interpreter_->play_script(what_if->steps, std::nullopt);
  })));
}

}  // namespace heapbeat::play
