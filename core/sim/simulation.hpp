#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <vector>

#include "heapbeat/runtime.hpp"
#include "heapbeat/time.hpp"
#include "sim/chooser.hpp"
#include "sim/thread.hpp"

namespace heapbeat::sim {

/// A timeout that ends later than this never fires.
inline constexpr Nanos horizon = std::chrono::days{36'525};

enum class Interruptible : bool { no, yes };

/// Hears what the simulation does between the turns of its threads, and bounds its clock.
class Director {
 public:
  virtual ~Director() = default;

  virtual Nanos clock_limit() { return forever; }
  virtual void on_clock(Nanos /*now*/) {}
  virtual void on_timeout(const SimThread& /*thread*/) {}

  /// Nobody is ready, and no timeout is due. The director may start a thread.
  virtual void on_quiet(bool /*is_last_before_clock_moves*/) {}

  /// A later time at which the clock must stop even if no timeout ends then.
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
/// While it lives it is the active simulation of its OS thread. Its threads must have ended before it is destroyed.
class Simulation {
 public:
  enum class Halt : std::uint8_t {
    idle,     // nothing more can happen
    limited,  // the clock stands at the director's limit
    paused,   // on request
  };

  explicit Simulation(Director& director);
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;
  ~Simulation();

  static Simulation& active() { return *active_; }

  Nanos now() const { return now_; }

  /// Between turns, this is a stand-in for the caller of `run`, which must not block.
  SimThread& current() { return *current_; }

  std::shared_ptr<SimThread> start(std::function<void()> body);
  std::shared_ptr<SimThread> start_standing_by(std::function<void()> body);

  void consult(Chooser& chooser) { chooser_ = &chooser; }

  Halt run();

  /// Makes `run` return soon, even if the current thread never blocks. The next `run` goes on as if it had not.
  void request_pause() { is_pause_requested_ = true; }

  /// Lets the threads end by themselves, so that no stack has to be unwound from outside: interrupts them, cuts
  /// their sleeps short, starts `closer`, and gives them turns in rotation without the director.
  void wind_down(std::function<void()> closer);

  // For the current thread.

  /// A timeout of 0 or less does not block.
  Wake block(WaitQueue* queue, Nanos timeout, Interruptible interruptible);
  void stand_by();
  void join(SimThread& thread);

  void before_lock() {
    if (chooser_) offer_switch(Juncture::lock);
    if (is_pause_requested_ || is_winding_down_) yield();
  }

  void before_atomic() {
    if (chooser_) offer_switch(Juncture::atomic);
  }

  /// Wakes one of the waiters, and returns it.
  SimThread* signal(const WaitQueue& waiters);

  void wake(SimThread& thread, Wake cause);

 private:
  std::shared_ptr<SimThread> create(std::function<void()> body, std::deque<SimThread*>& queue);
  void give_turn(std::deque<SimThread*>& queue);
  void offer_switch(Juncture juncture);
  bool offer_dispatch(Option usual);
  void list_options(Option usual);
  void put_first(const Option& option);
  void end_turn();
  void yield();
  void set_clock(Nanos now);

  static inline thread_local Simulation* active_ = nullptr;

  Director* director_;
  Simulation* outer_;
  Nanos now_{};
  std::uint32_t threads_started_ = 0;
  SimThread host_;
  SimThread* current_ = &host_;
  std::vector<std::shared_ptr<SimThread>> living_;
  std::deque<SimThread*> ready_;
  std::deque<SimThread*> standing_by_;
  std::vector<SimThread*> timers_;  // the next to fire is last
  Chooser* chooser_ = nullptr;
  std::vector<Option> options_;
  std::shared_ptr<SimThread> last_;  // the thread that had the last turn; null once the clock has moved
  bool is_next_decided_ = false;
  bool is_turn_new_ = false;
  bool is_pause_requested_ = false;
  bool is_winding_down_ = false;
};

}  // namespace heapbeat::sim
