#pragma once

#include <cstdint>
#include <memory>
#include <stop_token>
#include <utility>
#include <vector>

#include "heapbeat/detail/runtime.hpp"
#include "heapbeat/time.hpp"

namespace heapbeat {
class Fiber;
}  // namespace heapbeat

namespace heapbeat::sim {

class SimThread;

/// Threads that wait for something, the longest waiter first.
using WaitQueue = std::vector<SimThread*>;

/// One simulated thread. It is sim::Runtime's Control, and interrupts and sleeps much like java.lang.Thread.
class SimThread : public ThreadTag {
 public:
  SimThread();
  ~SimThread();

  void interrupt() { raise_interrupt().request_stop(); }
  [[nodiscard]] std::stop_source raise_interrupt();
  bool is_interrupted() const { return interrupted_; }
  bool take_interrupt() { return std::exchange(interrupted_, false); }
  std::stop_source* forward_interrupts(std::stop_source* source);
  Wake sleep(Nanos timeout);

  /// How many threads the simulation had started before this one.
  std::uint32_t ordinal() const { return ordinal_; }

  bool has_ended() const { return fiber_ == nullptr; }

  /// The time at which the thread's current wait times out; `forever` if there is none.
  Nanos deadline() const { return deadline_; }

 private:
  friend class Simulation;

  std::unique_ptr<Fiber> fiber_;
  std::stop_source* stop_source_ = nullptr;
  WaitQueue* queue_ = nullptr;
  WaitQueue joiners_;
  Nanos deadline_ = forever;
  std::uint32_t ordinal_ = 0;
  Wake wake_ = Wake::signal;
  bool interrupted_ = false;
  bool is_blocked_ = false;
  bool is_interruptible_ = false;
};

}  // namespace heapbeat::sim
