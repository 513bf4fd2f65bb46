#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <utility>

#include "heapbeat/detail/runtime.hpp"
#include "heapbeat/time.hpp"
#include "sim/simulation.hpp"
#include "sim/thread.hpp"

namespace heapbeat::sim {

/// The executor's locks, threads and clock, backed by the active Simulation. See heapbeat/detail/runtime.hpp.
struct Runtime {
  using Control = SimThread;
  /// Its threads share one core, and padding slows `new`.
  static constexpr unsigned cache_line = alignof(std::uint64_t);

  class Mutex {
   public:
    void lock() {
      Simulation::active().before_lock();
      while (!try_lock()) Simulation::active().block(&waiters_, forever, Interruptible::no);
    }

    bool try_lock() { return !std::exchange(is_locked_, true); }

    void unlock() {
      is_locked_ = false;
      if (!waiters_.empty()) Simulation::active().wake(*waiters_.front(), Wake::signal);
    }

   private:
    WaitQueue waiters_;
    bool is_locked_ = false;
  };

  using OrderedMutex = Mutex;

  class Condition {
   public:
    Wake wait(Mutex& mutex, Nanos timeout) {
      mutex.unlock();
      const Wake wake = Simulation::active().block(&waiters_, timeout, Interruptible::yes);
      mutex.lock();
      return wake;
    }

    const SimThread* signal() { return waiters_.empty() ? nullptr : Simulation::active().signal(waiters_); }

    const WaitQueue& waiters() const { return waiters_; }

   private:
    WaitQueue waiters_;
  };

  template <class T>
  class Atomic {
   public:
    explicit Atomic(T value) : value_{value} {}

    T load() const {
      Simulation::active().before_atomic();
      return value_;
    }
    void store(T value, std::memory_order /*order*/ = std::memory_order_seq_cst) {
      Simulation::active().before_atomic();
      value_ = value;
    }
    T fetch_add(T amount) {
      Simulation::active().before_atomic();
      return std::exchange(value_, value_ + amount);
    }

    bool compare_exchange_strong(T& expected, T wanted) {
      Simulation::active().before_atomic();
      if (value_ != expected) {
        expected = value_;
        return false;
      }
      value_ = wanted;
      return true;
    }

   private:
    T value_;
  };

  class Thread {
   public:
    Thread() = default;
    explicit Thread(std::shared_ptr<SimThread> thread) : thread_{std::move(thread)} {}

    bool joinable() const { return thread_ != nullptr; }
    void join() { Simulation::active().join(*std::exchange(thread_, nullptr)); }
    void detach() { thread_.reset(); }

   private:
    std::shared_ptr<SimThread> thread_;
  };

  static Nanos now() { return Simulation::active().now(); }
  static Nanos time_until(Nanos moment) { return difference(moment, now()); }
  static SimThread& current() { return Simulation::active().current(); }
  static Thread start(std::function<void()> body) { return Thread{Simulation::active().start(std::move(body))}; }
};

}  // namespace heapbeat::sim
