// The part of the Simulation that puts its schedule in a Chooser's hands.

#include <exception>
#include <utility>

#include "sim/simulation.hpp"

namespace heapbeat::sim {

void Simulation::list_options(Option usual) {
  options_.assign(1, usual);
  const auto add = [&](Option::Move move, SimThread* thread) {
    if (thread != usual.thread) options_.push_back({move, thread});
  };
  for (SimThread* thread : ready_) add(Option::Move::run, thread);
  for (SimThread* thread : standing_by_) add(Option::Move::run, thread);
  for (const auto& thread : living_) {
    if (!thread->is_blocked_) continue;
    if (thread->deadline_ <= now_) {
      add(Option::Move::time_out, thread.get());
    } else if (thread->queue_ && thread->is_interruptible_) {
      add(Option::Move::wake, thread.get());
    }
  }
}

void Simulation::put_first(const Option& option) {
  if (option.move != Option::Move::run)
    wake(*option.thread, option.move == Option::Move::wake ? Wake::spurious : Wake::timeout);
  std::erase(ready_, option.thread);
  std::erase(standing_by_, option.thread);
  ready_.push_front(option.thread);
}

/// Returns whether the chooser departed from the usual.
bool Simulation::offer_dispatch(Option usual) {
  list_options(usual);
  const std::size_t chosen = chooser_->choose(last_ ? Juncture::leaves : Juncture::moves, last_.get(), options_);
  if (chosen > 0) put_first(options_[chosen]);
  is_next_decided_ = true;
  return chosen > 0;
}

void Simulation::offer_switch(Juncture juncture) {
  // To switch before a thread has done anything is only to have chosen another. And the threads share C++'s
  // exception state, so none may be left while it unwinds.
  if (current_ == &host_ || std::exchange(is_turn_new_, false) || std::uncaught_exceptions() > 0) return;
  list_options({Option::Move::run, current_});
  const std::size_t chosen = chooser_->choose(juncture, current_, options_);
  if (chosen == 0) return;
  put_first(options_[chosen]);
  ready_.push_back(current_);
  is_next_decided_ = true;
  end_turn();
  is_turn_new_ = false;
}

SimThread* Simulation::signal(const WaitQueue& waiters) {
  SimThread* woken = waiters.front();
  if (chooser_) {
    options_.clear();
    for (SimThread* waiter : waiters) options_.push_back({Option::Move::signal, waiter});
    woken = waiters[chooser_->choose(Juncture::signal, current_, options_)];
  }
  wake(*woken, Wake::signal);
  return woken;
}

}  // namespace heapbeat::sim
