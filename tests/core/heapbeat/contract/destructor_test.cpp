#include <array>
#include <memory>
#include <optional>
#include <stop_token>

#include "contract.hpp"

namespace heapbeat::contract {

CONTRACT("the destructor lets every due one-off task run, with or without a shutdown") {
  for (const int workers : {0, 1, 3}) {
    for (const bool shuts_down_first : {false, true}) {
      std::atomic<int> runs{0};
      {
        Pool pool{workers};
        for (int task = 0; task < 1000; ++task) pool.execute(counting(runs));
        if (shuts_down_first) pool.shutdown();
      }
      CHECK(runs == 1000);
    }
  }
}

CONTRACT("the destructor cancels later and periodic tasks, whatever the policies, and asks every run to stop") {
  std::array<Wake, 2> wakes{};
  std::optional<Pool> pool{std::in_place, 1};
  pool->set_run_periodic_after_shutdown(true);
  const auto running = pool->submit(Job{[&] { wakes[0] = Runtime::current().sleep(patience); }});
  const auto due = pool->submit(Job{[&] { wakes[1] = Runtime::current().sleep(patience); }});
  const auto later = pool->schedule(1h, nothing);
  const auto periodic = pool->schedule_at_fixed_rate(0s, 1ms, nothing);
  CHECK(eventually([&] { return running.status() == Status::running; }));
  pool.reset();
  CHECK(wakes == std::array{Wake::interrupt, Wake::interrupt});
  CHECK(due.status() == Status::done);
  CHECK(later.is_cancelled());
  CHECK(periodic.is_cancelled());
}

CONTRACT("shutdown_now is the way to drop work") {
  std::atomic<int> runs{0};
  {
    Pool pool{1, no_workers()};
    pool.execute(counting(runs));
    pool.shutdown_now();
  }
  CHECK(runs == 0);
}

CONTRACT("with no worker the destructor runs due tasks itself, and keeps their interrupts from its caller") {
  Pool outer{1};
  bool was_inner_stopped = false;
  const auto was_outer_stopped = outer.submit([&](const std::stop_token& own) {
    {
      Pool inner{1, no_workers()};
      inner.execute([&](const std::stop_token& token) { was_inner_stopped = token.stop_requested(); });
    }
    return own.stop_requested() || Runtime::current().is_interrupted();
  });
  CHECK_FALSE(was_outer_stopped.get(patience));
  CHECK(was_inner_stopped);
}

CONTRACT("a task that destroys its own pool finds the due tasks done") {
  for (const int workers : {1, 3}) {
    Gate gate;
    std::atomic<int> runs{0};
    auto pool = std::make_unique<Pool>(workers);
    const auto runs_seen = pool->submit(Question{[&] {
      gate.job()();
      pool.reset();
      return runs.load();
    }});
    for (int task = 0; task < 100; ++task) pool->execute(counting(runs));
    gate.open();
    CHECK(runs_seen.get(patience) == 100);
  }
}

}  // namespace heapbeat::contract
