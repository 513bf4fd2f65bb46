#include "contract.hpp"

namespace heapbeat::contract {

CONTRACT("at a fixed rate, the next run is due one period after the last was due") {
  Pool pool{1, no_workers()};
  pool.schedule_at_fixed_rate(2h, 1h, nothing);
  Handle task = pool.remove_head();
  const Nanos first_due = task->due();
  task.run();
  CHECK(pool.remove_head()->due() == first_due + 1h);
}

CONTRACT("with a fixed delay, the next run is due one period after the last ended") {
  Pool pool{1, no_workers()};
  Nanos ended{};
  pool.schedule_with_fixed_delay(2h, 1h, Job{[&] {
                                   Runtime::current().sleep(2ms);
                                   ended = Runtime::now();
                                 }});
  pool.remove_head().run();
  const Nanos due = pool.remove_head()->due();
  CHECK(due >= ended + 1h);
  CHECK(due <= Runtime::now() + 1h);
}

CONTRACT("a periodic task repeats until it is cancelled") {
  std::atomic<int> runs{0};
  Pool pool{2};
  pool.set_run_periodic_after_shutdown(true);
  const auto tick = pool.schedule_with_fixed_delay(0s, 1ms, counting(runs));
  CHECK(eventually([&] { return runs >= 3; }));
  CHECK(tick.cancel());
  CHECK(shuts_down(pool));
}

CONTRACT("runs that fall behind never overlap, and an exception ends them") {
  std::atomic<int> inside{0};
  int runs = 0;
  bool overlapped = false;
  Pool pool{3};
  pool.prestart();
  const auto tick = pool.schedule_at_fixed_rate(0s, 1us, Job{[&] {
                                                  overlapped |= ++inside > 1;
                                                  Runtime::current().sleep(1ms);
                                                  --inside;
                                                  if (++runs == 5) failure();
                                                }});
  CHECK_THROWS_AS(tick.get(patience), std::domain_error);
  CHECK_FALSE(pool.contains(tick));
  CHECK(shuts_down(pool));
  CHECK(runs == 5);
  CHECK_FALSE(overlapped);
}

CONTRACT("a period must be above 0") {
  Pool pool{1};
  CHECK_THROWS_AS(pool.schedule_at_fixed_rate(0s, 0s, nothing), std::invalid_argument);
  CHECK_THROWS_AS(pool.schedule_with_fixed_delay(0s, -1s, nothing), std::invalid_argument);
  CHECK(pool.task_count() == 0);
}

CONTRACT("huge periods never add up to a time in the past") {
  Pool pool{1, no_workers()};
  const auto tick = pool.schedule_at_fixed_rate(forever, forever, nothing);
  CHECK(tick.info().period == max_delay);
  for (int run = 0; run < 3; ++run) {
    pool.remove_head().run();
    CHECK(tick.remaining_delay() > max_delay - 1h);
  }
}

}  // namespace heapbeat::contract
