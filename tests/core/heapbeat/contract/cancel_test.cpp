#include "contract.hpp"

namespace heapbeat::contract {

CONTRACT("a task that is cancelled before it runs never does") {
  std::atomic<int> runs{0};
  Pool pool{1, no_workers()};
  const auto task = pool.submit(counting(runs));
  CHECK(task.cancel());
  CHECK_FALSE(task.cancel());
  pool.take().run();
  CHECK(runs == 0);
  CHECK(task.is_done());
  CHECK_THROWS_AS(task.get(), CancelledError);
}

CONTRACT("a task that has ended cannot be cancelled") {
  Pool pool{1};
  const auto task = pool.submit(nothing);
  task.get(patience);
  CHECK_FALSE(task.cancel(true));
  CHECK(task.status() == Status::done);
}

CONTRACT("cancel releases a thread that waits in get") {
  Pool pool{2};
  const auto later = pool.schedule(1h, nothing);
  const auto getter = pool.submit(Job{[later] { later.get(patience); }});
  CHECK(eventually([&] { return getter.status() == Status::running; }));
  later.cancel();
  CHECK_THROWS_AS(getter.get(patience), CancelledError);
}

CONTRACT("a cancelled run goes on, and is interrupted only on request") {
  for (const bool interrupt : {false, true}) {
    Gate gate;
    Pool pool{1};
    const auto task = pool.submit(gate.job());
    CHECK(gate.holds(1));
    CHECK(task.cancel(interrupt));
    CHECK(task.wait(0s) == Outcome::cancelled);
    CHECK(pool.active_count() == 1);
    gate.open();
    CHECK(shuts_down(pool));
    CHECK(gate.was_interrupted() == interrupt);
    CHECK(task.is_cancelled());
  }
}

CONTRACT("an interrupt ends a sleep and requests a stop, but spares the next task") {
  using Stoppable = std::function<int(std::stop_token)>;
  Pool pool{1};
  Wake wake{};
  bool was_stopped = false;
  const auto sleeper = pool.submit(Stoppable{[&](const std::stop_token& stop) {
    wake = Runtime::current().sleep(patience);
    // The sleep may end a moment before the stop is requested, and the interrupt is left pending on purpose.
    Runtime::current().take_interrupt();
    was_stopped = eventually([&] { return stop.stop_requested(); });
    Runtime::current().interrupt();
    return 0;
  }});
  const auto next = pool.submit(Stoppable{
      [](const std::stop_token& stop) { return stop.stop_requested() || Runtime::current().is_interrupted(); }});
  CHECK(eventually([&] { return sleeper.status() == Status::running; }));
  sleeper.cancel(true);
  CHECK(next.get(patience) == 0);
  CHECK(wake == Wake::interrupt);
  CHECK(was_stopped);
}

CONTRACT("a cancelled task stays queued until a purge") {
  Pool pool{1};
  const auto cancelled = pool.schedule(1h, nothing);
  const auto kept = pool.schedule(2h, nothing);
  cancelled.cancel();
  CHECK(pool.contains(cancelled));
  pool.purge();
  CHECK_FALSE(pool.contains(cancelled));
  CHECK(pool.contains(kept));
}

CONTRACT("with remove-on-cancel it leaves at once") {
  Pool pool{1};
  CHECK_FALSE(pool.remove_on_cancel());
  pool.set_remove_on_cancel(true);
  pool.schedule(1h, nothing).cancel();
  CHECK(pool.queue_size() == 0);
}

}  // namespace heapbeat::contract
