#pragma once

// The contract suite's simulated world: each test is one simulated thread.

#include <exception>

#include <doctest/doctest.h>

#include "sim/runtime.hpp"

namespace heapbeat::contract {

using Runtime = sim::Runtime;

inline void run_in_world(void (*test)()) {
  sim::SimulationHooks hooks;
  sim::Simulation simulation{hooks};
  std::exception_ptr error;
  const auto thread = simulation.start([&] {
    try {
      test();
    } catch (...) {
      error = std::current_exception();
    }
  });
  simulation.run();
  REQUIRE_MESSAGE(thread->has_ended(), "the test waits for ever");
  if (error) std::rethrow_exception(error);
}

}  // namespace heapbeat::contract
