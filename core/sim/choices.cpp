// The part of Simulation that lets a Chooser decide which thread runs next.

#include <exception>

#include "sim/simulation.hpp"

namespace heapbeat::sim {

void Simulation::list_options(Move usual_move, SimThread* usual) {
  options_.clear();
  options_.push_back({usual_move, usual});
  const auto add = [&](Move move, SimThread* thread) {
    if (thread != usual) options_.push_back({move, thread});
  };
  for (SimThread* thread : ready_) add(Move::run, thread);
  for (SimThread* thread : standing_by_) add(Move::run, thread);
  for (const auto& thread : living_) {
    if (!thread->is_blocked_) continue;
    if (thread->deadline_ <= now_) {
      add(Move::time_out, thread.get());
    } else if (thread->queue_ && thread->is_interruptible_) {
      add(Move::wake, thread.get());
    }
  }
}

void Simulation::put_first(const Option& option) {
  if (option.move != Move::run) wake(*option.thread, option.move == Move::wake ? Wake::spurious : Wake::timeout);
  std::erase(ready_, option.thread);
  std::erase(standing_by_, option.thread);
  ready_.insert(ready_.begin(), option.thread);
}

std::size_t Simulation::ask(SchedulingPoint scheduling_point, const SimThread* thread) {
  return chooser_->choose({scheduling_point, thread, chooser_->operations - 1}, options_);
}

/// Asks the chooser what runs next. Returns true if it picked something other than the default, `usual`.
bool Simulation::offer_dispatch(Move move, SimThread* usual) {
  is_next_decided_ = true;
  if (!chooser_->wants_next()) return false;
  list_options(move, usual);
  const std::size_t chosen = ask(last_ ? SchedulingPoint::leaves : SchedulingPoint::moves, last_);
  if (chosen > 0) put_first(options_[chosen]);
  return chosen > 0;
}

void Simulation::offer_switch(SchedulingPoint scheduling_point) {
  // All fibers share one OS thread's exception state, so never switch while an exception unwinds the stack.
  if (std::uncaught_exceptions() > 0) return;
  list_options(Move::run, current_);
  const std::size_t chosen = ask(scheduling_point, current_);
  if (chosen == 0) return;
  put_first(options_[chosen]);
  ready_.push_back(current_);
  is_next_decided_ = true;
  end_turn();
  may_switch_ = chooser_ != nullptr;  // the run may have been wound down meanwhile
}

SimThread* Simulation::signal(const WaitQueue& waiters) {
  SimThread* woken = waiters.front();
  if (chooser_ && chooser_->wants_next()) {
    options_.clear();
    for (SimThread* waiter : waiters) options_.push_back({Move::signal, waiter});
    woken = waiters[ask(SchedulingPoint::signal, current_)];
  }
  wake(*woken, Wake::signal);
  return woken;
}

}  // namespace heapbeat::sim
