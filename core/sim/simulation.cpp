#include "sim/simulation.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "support/fiber.hpp"

namespace heapbeat::sim {
namespace {

void take_out(WaitQueue& queue, const SimThread& thread) { queue.erase(std::ranges::find(queue, &thread)); }

}  // namespace

Simulation::Simulation(SimulationHooks& hooks) : hooks_{&hooks} {
  active_ = this;
  // A search builds a Simulation for every schedule that it tries, so avoid regrowing these vectors.
  constexpr std::size_t usual_threads = 8;
  living_.reserve(usual_threads);
  ready_.reserve(usual_threads);
}

Simulation::~Simulation() { active_ = nullptr; }

std::shared_ptr<SimThread> Simulation::start(std::function<void()> body) { return create(std::move(body), ready_); }

std::shared_ptr<SimThread> Simulation::start_standing_by(std::function<void()> body) {
  return create(std::move(body), standing_by_);
}

std::shared_ptr<SimThread> Simulation::create(std::function<void()> body, WaitQueue& queue) {
  auto thread = std::make_shared<SimThread>();
  thread->fiber_ = Fiber::acquire(std::move(body));
  thread->ordinal_ = threads_started_++;
  living_.push_back(thread);
  queue.push_back(thread.get());
  return thread;
}

Simulation::Halt Simulation::run() {
  active_ = this;
  while (!std::exchange(is_pause_requested_, false)) {
    if (chooser_ && !is_next_decided_ && !ready_.empty()) offer_dispatch(Move::run, ready_.front());
    if (!ready_.empty()) {
      give_turn(ready_);
      continue;
    }
    if (!timers_.empty() && timers_.back()->deadline_ <= now_) {
      SimThread& sleeper = *timers_.back();
      if (chooser_ && offer_dispatch(Move::time_out, &sleeper)) continue;
      wake(sleeper, Wake::timeout);
      hooks_->on_timeout(sleeper);
      continue;
    }
    hooks_->on_quiet(standing_by_.empty());
    if (!ready_.empty()) continue;
    if (chooser_ && offer_dispatch(Move::run, standing_by_.empty() ? nullptr : standing_by_.front())) continue;
    if (!standing_by_.empty()) {
      give_turn(standing_by_);
      continue;
    }
    const Nanos next = std::min(timers_.empty() ? forever : timers_.back()->deadline_, hooks_->next_alarm());
    if (next > horizon) return Halt::idle;
    const Nanos limit = hooks_->clock_limit();
    if (limit <= now_) return Halt::limited;
    set_clock(std::min(next, limit));
  }
  return Halt::paused;
}

void Simulation::set_clock(Nanos now) {
  now_ = now;
  last_ = nullptr;
  is_next_decided_ = false;
  hooks_->on_clock(now);
}

void Simulation::give_turn(WaitQueue& queue) {
  SimThread& thread = *queue.front();
  queue.erase(queue.begin());
  current_ = last_ = &thread;
  is_next_decided_ = false;
  thread.fiber_->resume();
  current_ = &host_;
  may_switch_ = false;
  if (!thread.fiber_->has_work()) retire(thread);
}

void Simulation::retire(SimThread& thread) {
  Fiber::release(std::move(thread.fiber_));
  while (!thread.joiners_.empty()) wake(*thread.joiners_.front(), Wake::signal);
  const auto place = std::ranges::find_if(living_, [&](const auto& other) { return other.get() == &thread; });
  last_ended_ = std::move(*place);
  living_.erase(place);
}

void Simulation::end_turn() {
  if (current_ == &host_) throw std::logic_error{"only a simulated thread can wait"};
  current_->fiber_->suspend();
}

void Simulation::yield() {
  if (current_ == &host_) return;
  ready_.insert(is_winding_down_ ? ready_.end() : ready_.begin(), current_);
  is_next_decided_ = true;
  end_turn();
  may_switch_ = chooser_ != nullptr;
}

void Simulation::stand_by() {
  standing_by_.push_back(current_);
  end_turn();
}

void Simulation::join(SimThread& thread) {
  while (!thread.has_ended()) block(&thread.joiners_, forever, Interruptible::no);
}

Wake Simulation::block(WaitQueue* queue, Nanos timeout, Interruptible interruptible) {
  SimThread& self = *current_;
  self.is_interruptible_ = interruptible == Interruptible::yes;
  if (self.is_interruptible_ && self.interrupted_) return Wake::interrupt;
  if (timeout <= Nanos::zero()) return Wake::timeout;

  self.is_blocked_ = true;
  self.queue_ = queue;
  if (queue) queue->push_back(&self);
  if (timeout <= horizon - now_) {
    self.deadline_ = now_ + timeout;
    const auto is_later = [&](const SimThread* other) { return other->deadline_ > self.deadline_; };
    timers_.insert(std::ranges::partition_point(timers_, is_later), &self);
  }
  end_turn();
  return self.wake_;
}

void Simulation::wake(SimThread& thread, Wake cause) {
  if (thread.queue_) take_out(*std::exchange(thread.queue_, nullptr), thread);
  if (std::exchange(thread.deadline_, forever) != forever) take_out(timers_, thread);
  thread.is_blocked_ = false;
  thread.wake_ = cause;
  ready_.push_back(&thread);
}

void Simulation::wind_down(std::function<void()> closer) {
  static SimulationHooks nobody;
  active_ = this;
  hooks_ = &nobody;
  chooser_ = nullptr;
  is_winding_down_ = true;
  is_pause_requested_ = false;
  for (const auto& thread : living_) {
    thread->interrupt();
    const bool sleeps_through_interrupts = thread->is_blocked_ && !thread->queue_;
    if (sleeps_through_interrupts) wake(*thread, Wake::timeout);
  }
  start(std::move(closer));
  run();
  if (!living_.empty()) throw std::logic_error{"a simulated thread did not end"};
}

}  // namespace heapbeat::sim
