#pragma once

// What the executor promises on any runtime. The suite is compiled once for each `world.hpp`.
//
// No test depends on how fast a thread is: what must not happen yet is an hour away, and what must happen is awaited.

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <stop_token>
#include <vector>

#include <doctest/doctest.h>

#include "heapbeat/basic_scheduled_executor.hpp"
#include "world.hpp"

#define CONTRACT_NAMED(name, body)        \
  static void body();                     \
  TEST_CASE(name) { run_in_world(body); } \
  static void body()
#define CONTRACT(name) CONTRACT_NAMED(name, DOCTEST_ANONYMOUS(contract_))

namespace heapbeat::contract {

using namespace std::chrono_literals;

using Pool = BasicScheduledExecutor<Runtime, NullProbe>;
using Handle = Pool::TaskHandle;
using Sequences = std::vector<std::uint64_t>;

// Each type of work costs a set of instantiations, so the tests share these.
using Job = std::function<void()>;
using Question = std::function<int()>;

/// Only a test that fails waits this long.
inline constexpr Nanos patience = 60s;

inline const Job nothing = [] {};
inline const Job failure = [] { throw std::domain_error{"on purpose"}; };

inline Job counting(std::atomic<int>& count) {
  return [&count] { ++count; };
}

/// Returns whether the condition came true. The calling thread must have no interrupt pending.
inline bool eventually(const std::function<bool()>& condition) {
  const Nanos deadline = Runtime::now() + patience;
  while (!condition()) {
    if (Runtime::now() > deadline) return false;
    Runtime::current().sleep(1ms);
  }
  return true;
}

/// With these hooks, tasks stay in the queue until the test takes them.
inline Pool::Hooks no_workers() {
  return {.make_thread = [](const Job& /*body*/) { return Runtime::Thread{}; }};
}

inline Sequences sequences_of(const std::vector<Handle>& handles) {
  Sequences sequences;
  for (const Handle& handle : handles) sequences.push_back(handle->sequence);
  return sequences;
}

inline bool shuts_down(Pool& pool) {
  pool.shutdown();
  return pool.await_termination(patience);
}

/// Holds workers inside a task until it is opened, whatever interrupts them. Declare it before the pool.
class Gate {
 public:
  Job job() {
    return [this] {
      ++arrivals_;
      eventually([this] {
        const bool was_open = is_open_;
        if (Runtime::current().take_interrupt()) was_interrupted_ = true;
        return was_open;
      });
    };
  }

  bool holds(int workers) const {
    return eventually([&] { return arrivals_ == workers; });
  }

  void open() { is_open_ = true; }
  bool was_interrupted() const { return was_interrupted_; }

 private:
  std::atomic<int> arrivals_{0};
  std::atomic<bool> is_open_{false};
  std::atomic<bool> was_interrupted_{false};
};

}  // namespace heapbeat::contract
