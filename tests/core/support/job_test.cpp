#include "support/job.hpp"

#include <chrono>
#include <memory>
#include <stdexcept>
#include <vector>

#include <doctest/doctest.h>

#include "sim/runtime.hpp"
#include "sim/simulation.hpp"

namespace heapbeat {
namespace {

constexpr std::chrono::hours long_enough{1};

TEST_CASE("a job does the same whoever pumps it") {
  Job::Pump pump{};
  SUBCASE("the caller") { pump = Job::Pump::caller; }
  SUBCASE("a thread") { pump = Job::Pump::thread; }

  int parks = 0;
  Job parking{pump, [&] {
                while (Job::park()) Job::checkpoint(0.25 * ++parks);
              }};
  CHECK_FALSE(parking.advance(long_enough));
  CHECK_FALSE(parking.is_done());
  parking.unpark();
  CHECK_FALSE(parking.advance(long_enough));
  CHECK(parking.progress() == 0.25);
  parking.cancel();
  parking.advance(long_enough);
  CHECK(parking.is_done());
  CHECK(parks == 1);

  Job failing{pump, [] { throw std::runtime_error{"no room"}; }};
  failing.advance(long_enough);
  CHECK_THROWS_WITH(failing.rethrow_failure(), "no room");
  CHECK_NOTHROW(failing.rethrow_failure());

  auto held = std::make_shared<int>();
  const std::weak_ptr<int> watched = held;
  {
    Job endless{pump, [&] {
                  const auto on_its_stack = std::move(held);
                  while (true) Job::checkpoint();
                }};
    CHECK(endless.advance());
  }
  CHECK(watched.expired());
}

TEST_CASE("outside a job, a checkpoint does nothing") {
  CHECK(Job::yield());
  CHECK_NOTHROW(Job::checkpoint(0.5));
}

TEST_CASE("two simulations take turns on one thread, each with its own clock") {
  std::vector<Nanos> woke;
  const auto sleep_twice = [&woke](Nanos span) {
    return [&woke, span] {
      sim::SimulationHooks hooks;
      sim::Simulation simulation{hooks};
      for (int round = 0; round < 2; ++round) {
        simulation.start([&] {
          sim::Runtime::current().sleep(span);
          woke.push_back(sim::Runtime::now());
        });
        Job::park();
        simulation.run();
      }
    };
  };
  Job first{Job::Pump::caller, sleep_twice(Nanos{1})};
  Job second{Job::Pump::caller, sleep_twice(Nanos{100})};
  while (!second.is_done()) {
    for (Job* job : {&first, &second}) {
      job->advance(long_enough);
      job->unpark();
    }
  }
  CHECK(woke == std::vector{Nanos{1}, Nanos{100}, Nanos{2}, Nanos{200}});
}

}  // namespace
}  // namespace heapbeat
