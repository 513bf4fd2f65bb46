#include "play/simulated_player.hpp"

#include <utility>

namespace heapbeat::play {

SimulatedPlayer::SimulatedPlayer(const format::Scenario& scenario, Listener& listener, const Options& options,
                                 Narration narration)
    : listener_{listener},
      supervisor_{scenario, listener, narration, nullptr, [this] { simulation_.request_pause(); }},
      options_{options} {
  supervisor_.divide_limits(options.limit_divisor);
  interpreter_.emplace(*this, supervisor_);
  const bool has_departed = !scenario.departures.empty() && narration.run() != format::WrittenFor::broken_run;
  const bool is_other_run = has_departed || (options.checks_told_only && !narration.run());
  if (is_other_run && !options.checks_expects_anyway) supervisor_.skip_expects();
  if (scenario.departures.empty() && !options.stops_at_choice_points) return;
  simulation_.consult(chooser_.emplace(supervisor_, listener_, options.stops_at_choice_points, nullptr));
  supervisor_.tracer().tells_reads = !scenario.is_heap_only;
}

void SimulatedPlayer::obey(sim::Chooser& chooser, bool is_recorded) {
  if (!options_.checks_expects_anyway) supervisor_.skip_expects();
  simulation_.consult(is_recorded ? chooser_.emplace(supervisor_, listener_, false, &chooser) : chooser);
}

Playthrough SimulatedPlayer::play() {
  const auto& scripts = supervisor_.scenario().scripts;
  for (std::uint32_t script = 0; script < scripts.size(); ++script) {
    clients_.push_back(
        simulation_.start_standing_by(traced(trace::ThreadKind::script, script, [this, &scripts, script] {
          interpreter_->play_script(scripts[script].steps, script);
        })));
  }

  while (!supervisor_.is_over()) {
    switch (simulation_.run()) {
      case sim::Simulation::Halt::idle: supervisor_.end_idle(); break;
      case sim::Simulation::Halt::limited: supervisor_.end(trace::Ending::until); break;
      case sim::Simulation::Halt::paused:
        if (!supervisor_.is_over() && !listener_.wants_more()) supervisor_.end(trace::Ending::abandoned);
    }
  }

  simulation_.wind_down([this] {
    interpreter_->stop();
    for (const auto& client : clients_) simulation_.join(*client);
    interpreter_.reset();
  });
  Playthrough playthrough = supervisor_.take_playthrough();
  if (chooser_) playthrough.unapplied = chooser_->unapplied();
  return playthrough;
}

std::function<void()> SimulatedPlayer::traced(trace::ThreadKind kind, std::uint32_t number,
                                              std::function<void()> body) {
  const trace::Slot slot =
      supervisor_.tracer().start_thread(trace::TracedThread::slot_of(&Runtime::current()), kind, number);
  if (chooser_ && !supervisor_.is_over()) chooser_->note_thread(slot);
  return [this, slot, body = std::move(body)] {
    const trace::TracedThread traced{Runtime::current(), supervisor_.tracer(), slot};
    body();
    traced.report({.point = Point::end_thread});
  };
}

SimulatedPlayer::Runtime::Thread SimulatedPlayer::start_worker(std::uint32_t number, std::function<void()> body) {
  return Runtime::start(traced(trace::ThreadKind::worker, number, std::move(body)));
}

void SimulatedPlayer::stand_by(bool /*is_setting_up*/) {
  trace::TracedThread::of(Runtime::current())->report({.point = Point::stand_by});
  if (!supervisor_.is_over()) simulation_.stand_by();
}

Wake SimulatedPlayer::sleep(Nanos span, bool is_interruptible) {
  return simulation_.block(nullptr, span, sim::Interruptible{is_interruptible});
}

const format::WhatIf* SimulatedPlayer::next_what_if() const {
  const auto& what_ifs = supervisor_.scenario().what_ifs;
  return what_ifs_begun_ < what_ifs.size() ? &what_ifs[what_ifs_begun_] : nullptr;
}

Nanos SimulatedPlayer::next_alarm() { return next_what_if() ? next_what_if()->at : forever; }

void SimulatedPlayer::on_clock(Nanos now) {
  turn_ = 0;
  supervisor_.tracer().report({.point = Point::clock, .time = now});
}

void SimulatedPlayer::on_timeout(const sim::SimThread& thread) {
  supervisor_.tracer().report({.point = Point::time_out, .other = trace::TracedThread::slot_of(&thread)});
}

void SimulatedPlayer::on_quiet(bool is_last_before_clock_moves) {
  supervisor_.tracer().report({.point = Point::quiet, .index = ++turn_});
  if (is_last_before_clock_moves && !supervisor_.is_over()) supervisor_.check_at_rest();
  const format::WhatIf* what_if = next_what_if();
  if (!what_if || what_if->at > simulation_.now()) return;
  // Wait for the what-if's turn, but not past the last one at this time: an edit may have left fewer turns.
  if (what_if->turn > turn_ && !is_last_before_clock_moves) return;
  clients_.push_back(simulation_.start(traced(trace::ThreadKind::what_if, what_ifs_begun_++, [this, what_if] {
    interpreter_->play_script(what_if->steps, std::nullopt);
  })));
}

}  // namespace heapbeat::play
