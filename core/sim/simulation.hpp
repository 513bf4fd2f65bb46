#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>

#include "heapbeat/detail/runtime.hpp"
#include "heapbeat/time.hpp"
#include "sim/chooser.hpp"
#include "sim/thread.hpp"

namespace heapbeat::sim {

/// The end of simulated time, 100 years. A timeout that would expire later never fires.
inline constexpr Nanos horizon = std::chrono::days{36'525};

enum class Interruptible : bool { no, yes };

/// Callbacks that tell a simulation's owner what happens between the threads' turns, and let it limit the clock.
class SimulationHooks {
 public:
  virtual ~SimulationHooks() = default;

  virtual Nanos clock_limit() { return forever; }
  virtual void on_clock(Nanos /*now*/) {}
  virtual void on_timeout(const SimThread& /*thread*/) {}

  /// Called when no thread is ready and no timeout is due. It may start a thread.
  virtual void on_quiet(bool /*is_last_before_clock_moves*/) {}

  /// The next time at which the clock must stop even if no timeout expires then.
  virtual Nanos next_alarm() { return forever; }
};

/// Threads that take turns on one OS thread, on a virtual clock. Code takes no time, and the same program always
/// gives the same run. Who runs next:
///
///   1. the thread that has been ready longest, until it blocks or ends;
///   2. or else the timed wait that is due and began first times out;
///   3. or else the thread that has stood by longest;
///   4. or else the clock jumps to the next timeout.
///
/// A Chooser may depart from the first three rules, and switch threads before any lock or shared atomic.
///
/// Several simulations may share an OS thread: each becomes the `active` one when it is made, run or wound down.
/// A simulation's threads must have ended before it is destroyed.
class Simulation {
 public:
  enum class Halt : std::uint8_t {
    idle,     // nothing more can happen
    limited,  // the clock has reached SimulationHooks::clock_limit
    paused,   // `request_pause` was called
  };

  explicit Simulation(SimulationHooks& hooks);
  ~Simulation();

  static Simulation& active() { return *active_; }

  Nanos now() const { return now_; }

  /// The running thread. Between turns it is a placeholder for the caller of `run`, which must not block.
  SimThread& current() { return *current_; }

  std::shared_ptr<SimThread> start(std::function<void()> body);
  std::shared_ptr<SimThread> start_standing_by(std::function<void()> body);

  void consult(Chooser& chooser) { chooser_ = &chooser; }

  Halt run();

  /// Makes `run` return soon, even if the current thread never blocks. Pausing does not change the schedule.
  void request_pause() { is_pause_requested_ = true; }

  /// Makes all threads return normally, so that their destructors run: interrupts them, cuts their sleeps short,
  /// starts `closer` as one more thread, and runs them round-robin without calling the hooks.
  void wind_down(std::function<void()> closer);

  // The methods below are for the running simulated thread to call.

  /// Waits, in `queue` if one is given, and returns why the wait ended. A timeout of 0 or less returns at once.
  Wake block(WaitQueue* queue, Nanos timeout, Interruptible interruptible);
  void stand_by();
  void join(SimThread& thread);

  void before_lock() {
    pass(SchedulingPoint::lock);
    if (is_pause_requested_ || (is_winding_down_ && ++locks_in_wind_down_ % locks_in_a_last_turn == 0)) yield();
  }

  void before_atomic() { pass(SchedulingPoint::atomic); }

  /// Wakes one of the waiters, and returns it.
  SimThread* signal(const WaitQueue& waiters);

  void wake(SimThread& thread, Wake cause);

 private:
  /// During `wind_down` a thread yields once in this many locks, so that a spinning one cannot starve the others.
  static constexpr std::uint32_t locks_in_a_last_turn = 64;

  [[gnu::always_inline]] void pass(SchedulingPoint scheduling_point) {
    if (!may_switch_) {
      // Skip a turn's first scheduling point: switching there is the same as having picked another thread.
      may_switch_ = chooser_ && current_ != &host_;
    } else if (chooser_->wants_next()) {
      offer_switch(scheduling_point);
    }
  }

  std::shared_ptr<SimThread> create(std::function<void()> body, WaitQueue& queue);
  void give_turn(WaitQueue& queue);
  void retire(SimThread& thread);
  std::size_t ask(SchedulingPoint scheduling_point, const SimThread* thread);
  void offer_switch(SchedulingPoint scheduling_point);
  bool offer_dispatch(Move move, SimThread* usual);
  void list_options(Move usual_move, SimThread* usual);
  void put_first(const Option& option);
  void end_turn();
  void yield();
  void set_clock(Nanos now);

  static inline thread_local Simulation* active_ = nullptr;

  SimulationHooks* hooks_;
  Nanos now_{};
  std::uint32_t threads_started_ = 0;
  SimThread host_;
  SimThread* current_ = &host_;
  std::vector<std::shared_ptr<SimThread>> living_;
  WaitQueue ready_;
  WaitQueue standing_by_;
  WaitQueue timers_;  // threads in a timed wait, sorted so that the next to time out is last
  Chooser* chooser_ = nullptr;
  std::vector<Option> options_;
  SimThread* last_ = nullptr;              // the thread that had the last turn; null once the clock has moved
  std::shared_ptr<SimThread> last_ended_;  // keeps `last_` valid after that thread has ended
  std::uint32_t locks_in_wind_down_ = 0;
  bool is_next_decided_ = false;
  bool may_switch_ = false;
  bool is_pause_requested_ = false;
  bool is_winding_down_ = false;
};

}  // namespace heapbeat::sim
