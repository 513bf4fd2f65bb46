#include <array>
#include <memory>
#include <optional>

#include "contract.hpp"

namespace heapbeat::contract {

CONTRACT("a pool with no work terminates at shutdown, with or without workers") {
  for (const int workers : {0, 3}) {
    Pool pool{workers};
    pool.prestart();
    CHECK_FALSE(pool.is_shutdown());
    CHECK(shuts_down(pool));
    CHECK(pool.is_terminated());
    CHECK(pool.pool_size() == 0);
  }
}

CONTRACT("by default, delayed tasks outlive a shutdown and periodic ones do not") {
  Pool pool{2};
  const auto delayed = pool.schedule(5ms, nothing);
  const auto periodic = pool.schedule_at_fixed_rate(1h, 1h, nothing);
  pool.schedule(1h, nothing).cancel();
  CHECK(shuts_down(pool));
  CHECK(delayed.status() == Status::done);
  CHECK(periodic.is_cancelled());
}

CONTRACT("without run_delayed_after_shutdown, only what is due still runs") {
  Gate gate;
  Pool pool{1};
  pool.set_run_delayed_after_shutdown(false);
  pool.execute(gate.job());
  const auto due = pool.submit(nothing);
  const auto delayed = pool.schedule(1h, nothing);
  CHECK(gate.holds(1));
  pool.shutdown();
  CHECK(delayed.is_cancelled());
  CHECK(pool.state() == RunState::shutdown);
  gate.open();
  CHECK(pool.await_termination(patience));
  CHECK(due.status() == Status::done);
  CHECK_FALSE(gate.was_interrupted());
}

CONTRACT("with run_periodic_after_shutdown, a task repeats until the policy is taken back") {
  std::atomic<int> runs{0};
  Pool pool{1};
  pool.set_run_periodic_after_shutdown(true);
  const auto tick = pool.schedule_with_fixed_delay(0s, 1ms, counting(runs));
  pool.shutdown();
  const int runs_at_shutdown = runs;
  CHECK(eventually([&] { return runs > runs_at_shutdown + 2; }));
  pool.set_run_periodic_after_shutdown(false);
  CHECK(pool.await_termination(patience));
  CHECK(eventually([&] { return tick.is_cancelled(); }));
}

CONTRACT("await_termination ends at its timeout, at an interrupt, or when the last task is removed") {
  Pool pool{2};
  pool.set_remove_on_cancel(true);
  const auto last = pool.schedule(1h, nothing);
  pool.shutdown();
  CHECK_FALSE(pool.await_termination(2ms));
  CHECK_FALSE(pool.await_termination(std::chrono::hours::min()));
  Runtime::current().interrupt();
  CHECK_THROWS_AS(pool.await_termination(patience), InterruptedError);
  last.cancel();
  CHECK(pool.await_termination(patience));
}

CONTRACT("shutdown_now interrupts what runs, and returns the rest with due tasks first") {
  Gate gate;
  Pool pool{1};
  pool.execute(gate.job());
  CHECK(gate.holds(1));
  const auto delayed = pool.schedule(1h, nothing);
  pool.execute(nothing);
  pool.execute(nothing);
  std::vector<Handle> unrun = pool.shutdown_now();
  CHECK(sequences_of(unrun) == Sequences{2, 3, 1});
  CHECK(pool.state() == RunState::stop);
  gate.open();
  CHECK(pool.await_termination(patience));
  CHECK(gate.was_interrupted());
  CHECK_FALSE(delayed.is_done());
  unrun.clear();
  CHECK(delayed.is_cancelled());
}

CONTRACT("shutdown_now returns every queued task, even if the pool terminates first") {
  // The worker leaves while the queue is being drained; a long queue gives it the time.
  for (int round = 0; round < 20; ++round) {
    Pool pool{1};
    for (int task = 0; task < 500; ++task) pool.schedule(1h, nothing);
    CHECK(pool.shutdown_now().size() == 500);
  }
}

CONTRACT("a schedule that races a shutdown is rejected, run or cancelled, but never stranded") {
  for (int round = 0; round < 30; ++round) {
    Pool pool{round % 3};
    pool.set_rejection_policy(rejection::discard);
    std::vector<std::vector<Pool::Future<void>>> futures(2);
    std::vector<Runtime::Thread> clients;
    clients.reserve(futures.size());
    for (auto& own : futures) {
      clients.push_back(Runtime::start([&pool, &own] {
        for (int task = 0; task < 40; ++task) {
          own.push_back(pool.submit(nothing));
          if (task % 8 == 0) Runtime::current().sleep(10us);
        }
      }));
    }
    Runtime::current().sleep(round * 5us);
    CHECK(shuts_down(pool));
    for (auto& client : clients) client.join();
    int stranded = 0;
    for (const auto& own : futures) {
      for (const auto& future : own) stranded += future.is_done() ? 0 : 1;
    }
    CHECK(stranded == 0);
  }
}

CONTRACT("a shut-down pool terminates when a client takes its last task") {
  const std::array<std::function<void(Pool&)>, 2> takings{[](Pool& pool) { pool.clear(); },
                                                          [](Pool& pool) { pool.remove_head(); }};
  for (const auto& take : takings) {
    Pool pool{2};
    pool.prestart();
    pool.schedule(1h, nothing);
    pool.shutdown();
    Runtime::current().sleep(5ms);  // for the workers to go back to sleep
    take(pool);
    CHECK(pool.await_termination(patience));
  }
}

CONTRACT("a periodic handle that outlives its pool runs once more, and is then cancelled") {
  std::atomic<int> runs{0};
  std::optional<Pool> pool{std::in_place, 1};
  const auto tick = pool->schedule_at_fixed_rate(1h, 1h, counting(runs));
  Handle handle = pool->remove(tick);
  pool.reset();
  handle.run();
  CHECK(runs == 1);
  CHECK(tick.is_cancelled());
}

CONTRACT("a future still answers once its pool is gone") {
  std::optional<Pool> pool{std::in_place, 1};
  pool->set_remove_on_cancel(true);
  const auto answer = pool->submit(Question{[] { return 42; }});
  const auto removed = pool->schedule(1h, nothing);
  const Handle kept = pool->remove(removed);
  CHECK(answer.wait(patience) == Outcome::done);
  pool.reset();
  CHECK(answer.get() == 42);
  CHECK(removed.remaining_delay() > 0s);
  CHECK(removed.cancel(true));
  CHECK(removed.wait() == Outcome::cancelled);
}

CONTRACT("a periodic task that destroys its own pool runs no more") {
  Gate gate;
  std::atomic<int> runs{0};
  auto pool = std::make_unique<Pool>(2);
  const auto queued = pool->schedule(1h, nothing);
  const auto tick = pool->schedule_at_fixed_rate(0s, 1ms, Job{[&] {
                                                   gate.job()();
                                                   pool.reset();
                                                   ++runs;
                                                 }});
  gate.open();
  CHECK(tick.wait(patience) == Outcome::cancelled);
  CHECK(runs == 1);
  CHECK(queued.is_cancelled());
}

CONTRACT("a task's captures may be the last owners of its pool") {
  for (const Nanos delay : {Nanos{0s}, Nanos{1h}}) {
    Gate gate;
    auto inspector = std::make_shared<int>();
    const std::weak_ptr<int> hooks_live = inspector;
    auto pool = std::make_shared<Pool>(2, Pool::Hooks{.on_terminated = [held = std::move(inspector)] {}});
    pool->set_remove_on_cancel(true);
    auto task = pool->schedule(delay, Job{[&gate, pool] { gate.job()(); }});
    pool.reset();
    gate.open();
    if (delay > 0s) task.cancel();
    CHECK(task.wait(patience) == (delay > 0s ? Outcome::cancelled : Outcome::done));
    task = {};
    CHECK(eventually([&] { return hooks_live.expired(); }));
  }
}

CONTRACT("a task may destroy its own pool") {
  Gate gate;
  auto inspector = std::make_shared<int>();
  const std::weak_ptr<int> hooks_live = inspector;
  auto pool = std::make_unique<Pool>(2, Pool::Hooks{.on_terminated = [held = std::move(inspector)] {}});
  pool->prestart();
  auto task = pool->submit(Job{[&] {
    gate.job()();
    pool.reset();
  }});
  gate.open();
  CHECK(task.wait(patience) == Outcome::done);
  task = {};
  CHECK(eventually([&] { return hooks_live.expired(); }));
}

}  // namespace heapbeat::contract
