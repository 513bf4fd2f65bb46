// What only the shipped form of the library has.

#include <chrono>
#include <functional>
#include <mutex>
#include <system_error>
#include <thread>

#include <doctest/doctest.h>

#include "heapbeat/scheduled_executor.hpp"
#include "support/no_new_threads.hpp"

namespace {

using namespace std::chrono_literals;

TEST_CASE("this_thread::sleep_for ends at an interrupt, which stays pending") {
  CHECK(heapbeat::this_thread::sleep_for(1ms));
  heapbeat::OsRuntime::current().interrupt();
  CHECK_FALSE(heapbeat::this_thread::sleep_for(heapbeat::forever));
  CHECK(heapbeat::this_thread::is_interrupted());
  CHECK(heapbeat::OsRuntime::current().take_interrupt());
}

TEST_CASE("a pool may live in a static variable") {
  static heapbeat::ScheduledExecutor pool{2};
  pool.prestart();
  CHECK(pool.submit(std::function{[] { return 42; }}).get() == 42);
}

TEST_CASE("when the system refuses a thread the caller hears of it, and the pool works again afterwards") {
  heapbeat::ScheduledExecutor pool{2};
  const std::function answer{[] { return 42; }};
  {
    const heapbeat::testing::NoNewThreads refusal;
    CHECK_THROWS_AS(pool.submit(answer), std::system_error);
    CHECK(pool.queue_size() == 0);
  }
  CHECK(pool.submit(answer).get() == 42);
  const heapbeat::testing::NoNewThreads refusal;
  CHECK(pool.submit(answer).get() == 42);
  CHECK(pool.pool_size() == 1);
}

TEST_CASE("the runtime's mutex lets one thread in at a time") {
  heapbeat::OsRuntime::Mutex mutex;
  int count = 0;
  const auto add = [&] {
    for (int i = 0; i < 20'000; ++i) {
      const std::lock_guard lock{mutex};
      ++count;
    }
  };
  {
    const std::jthread first{add};
    const std::jthread second{add};
    add();
  }
  CHECK(count == 60'000);
}

}  // namespace
