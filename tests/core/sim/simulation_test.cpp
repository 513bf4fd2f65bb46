#include "sim/simulation.hpp"

#include <chrono>
#include <mutex>
#include <stdexcept>
#include <string>

#include <doctest/doctest.h>

#include "sim/runtime.hpp"

namespace heapbeat::sim {
namespace {

using namespace std::chrono_literals;
using Halt = Simulation::Halt;

/// A simulation whose threads write down the order in which they run.
struct Logged : SimulationHooks {
  Nanos clock_limit() override { return limit; }
  Nanos next_alarm() override { return simulation.now() < alarm ? alarm : forever; }
  void on_clock(Nanos now) override { log += "[" + std::to_string(now / 1s) + "]"; }

  void start_sleeper(char name, Nanos span) {
    simulation.start([this, name, span] {
      Runtime::current().sleep(span);
      log += name;
    });
  }

  std::shared_ptr<SimThread> start_waiter(char name, Nanos timeout = forever) {
    return simulation.start([this, name, timeout] {
      const std::lock_guard lock{mutex};
      const Wake wake = condition.wait(mutex, timeout);
      log += name;
      log += wake == Wake::signal ? "+" : wake == Wake::timeout ? "-" : "!";
    });
  }

  Nanos limit = forever;
  Nanos alarm{};
  std::string log;
  Simulation simulation{*this};
  Runtime::Mutex mutex;
  Runtime::Condition condition;
};

TEST_CASE_FIXTURE(Logged, "a thread runs until it blocks, and a new one joins the back of the queue") {
  simulation.start([&] {
    start_sleeper('c', 0s);
    Runtime::current().sleep(0s);
    log += 'a';
  });
  start_sleeper('b', -1s);
  CHECK(simulation.run() == Halt::idle);
  CHECK(log == "abc");
}

TEST_CASE_FIXTURE(Logged, "the clock jumps to the next timeout, and of equal ones the oldest fires first") {
  start_sleeper('a', 5s);
  start_sleeper('b', 2s);
  start_sleeper('c', 5s);
  simulation.run();
  CHECK(log == "[2]b[5]ac");
}

TEST_CASE_FIXTURE(Logged, "timeouts fire one at a time, so a signal can overtake one that is due") {
  simulation.start([&] {
    Runtime::current().sleep(1s);
    condition.signal();
  });
  start_waiter('a', 1s);
  start_waiter('b', 1s);
  simulation.run();
  CHECK(log == "[1]a+b-");
}

TEST_CASE_FIXTURE(Logged, "threads that stand by go in turn, after the ready ones and before the clock") {
  for (const char name : {'x', 'y'}) {
    simulation.start_standing_by([this, name] {
      log += name;
      start_sleeper('r', 0s);
      simulation.stand_by();
      log += name;
    });
  }
  start_sleeper('t', 1s);
  simulation.run();
  CHECK(log == "xryrxy[1]t");
}

TEST_CASE_FIXTURE(Logged, "a signal goes to the longest waiter, and a later interrupt only sets its flag") {
  const auto first = start_waiter('a');
  const auto second = start_waiter('b');
  simulation.run();
  CHECK(condition.signal() == first.get());
  first->interrupt();
  second->interrupt();
  CHECK(condition.signal() == nullptr);
  simulation.run();
  CHECK(log == "a+b!");
  CHECK(first->is_interrupted());
}

TEST_CASE_FIXTURE(Logged, "a mutex holds a thread back, whatever interrupts it, and join waits for its end") {
  simulation.start([&] {
    mutex.lock();
    const auto contender = simulation.start([&] {
      const std::lock_guard lock{mutex};
      log += 'b';
    });
    Runtime::current().sleep(1s);
    contender->interrupt();
    Runtime::current().sleep(1s);
    mutex.unlock();
    log += 'a';
    simulation.join(*contender);
    log += 'c';
  });
  simulation.run();
  CHECK(log == "[1][2]abc");
}

TEST_CASE_FIXTURE(Logged, "the clock stops at an alarm and at the limit, where what is due still happens") {
  alarm = 1s;
  limit = 3s;
  start_sleeper('a', 3s);
  start_sleeper('b', 4s);
  CHECK(simulation.run() == Halt::limited);
  CHECK(log == "[1][3]a");
  limit = forever;
  CHECK(simulation.run() == Halt::idle);
  CHECK(log == "[1][3]a[4]b");
}

TEST_CASE_FIXTURE(Logged, "a timeout beyond the horizon never fires, and winding down ends its thread") {
  const auto waiter = start_waiter('a', horizon + 1ns);
  CHECK(simulation.run() == Halt::idle);
  CHECK(log == "");
  simulation.wind_down([&] {
    simulation.join(*waiter);
    log += "closed";
  });
  CHECK(log == "a!closed");
  CHECK(waiter->has_ended());
}

TEST_CASE_FIXTURE(Logged, "a pause does not change who runs next") {
  simulation.start([&] {
    simulation.request_pause();
    const std::lock_guard lock{mutex};
    log += 'a';
  });
  start_sleeper('b', 0s);
  CHECK(simulation.run() == Halt::paused);
  CHECK(log == "");
  CHECK(simulation.run() == Halt::idle);
  CHECK(log == "ab");
}

TEST_CASE_FIXTURE(Logged, "the caller of run cannot wait") {
  CHECK_THROWS_AS(Runtime::current().sleep(forever), std::logic_error);
}

}  // namespace
}  // namespace heapbeat::sim
