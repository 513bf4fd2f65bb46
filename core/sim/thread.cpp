#include "sim/thread.hpp"

#include "sim/simulation.hpp"
#include "support/fiber.hpp"

namespace heapbeat::sim {

SimThread::SimThread() = default;
SimThread::~SimThread() = default;

std::stop_source SimThread::raise_interrupt() {
  interrupted_ = true;
  if (is_blocked_ && is_interruptible_) Simulation::active().wake(*this, Wake::interrupt);
  return stop_source_ ? *stop_source_ : std::stop_source{std::nostopstate};
}

std::stop_source* SimThread::forward_interrupts(std::stop_source* source) {
  if (source && interrupted_) source->request_stop();
  return std::exchange(stop_source_, source);
}

Wake SimThread::sleep(Nanos timeout) { return Simulation::active().block(nullptr, timeout, Interruptible::yes); }

}  // namespace heapbeat::sim
