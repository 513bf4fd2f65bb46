#include "contract.hpp"

namespace heapbeat::contract {

CONTRACT("each enqueue starts one worker, up to the core size") {
  Pool pool{2};
  CHECK(pool.pool_size() == 0);
  for (const int workers : {1, 2, 2}) {
    pool.schedule(1h, nothing);
    CHECK(pool.pool_size() == workers);
  }
}

CONTRACT("prestart starts the core workers that are missing") {
  Pool pool{3};
  pool.schedule(1h, nothing);
  CHECK(pool.prestart() == 2);
  CHECK(pool.prestart() == 0);
  CHECK(pool.pool_size() == 3);
}

CONTRACT("a core size of 0 keeps one worker for as long as a task is queued") {
  Pool pool{0};
  pool.set_keep_alive(1ms);
  CHECK(pool.prestart() == 0);
  CHECK(pool.schedule(10ms, nothing).wait(patience) == Outcome::done);
  CHECK(eventually([&] { return pool.pool_size() == 0; }));
  CHECK(pool.submit(nothing).wait(patience) == Outcome::done);
}

CONTRACT("a larger core size starts a worker for each queued task") {
  Pool pool{1};
  pool.schedule(1h, nothing);
  pool.schedule(1h, nothing);
  pool.set_core_size(8);
  CHECK(pool.core_size() == 8);
  CHECK(pool.pool_size() == 3);
}

CONTRACT("workers above the core size stay for the keep-alive") {
  Pool pool{3};
  pool.set_keep_alive(1h);
  pool.prestart();
  pool.set_core_size(1);
  Runtime::current().sleep(20ms);
  CHECK(pool.pool_size() == 3);
  pool.set_keep_alive(1ms);
  CHECK(eventually([&] { return pool.pool_size() == 1; }));
  CHECK(pool.largest_pool_size() == 3);
}

CONTRACT("workers above the maximum leave without waiting") {
  Pool pool{3};
  pool.set_keep_alive(1h);
  pool.prestart();
  pool.set_core_size(1);
  pool.set_max_size(2);
  CHECK(eventually([&] { return pool.pool_size() == 2; }));
}

CONTRACT("with idle timeout core workers leave too, and come back for new work") {
  Pool pool{2};
  pool.prestart();
  pool.set_idle_timeout(true);
  CHECK(eventually([&] { return pool.pool_size() == 0; }));
  CHECK(pool.submit(nothing).wait(patience) == Outcome::done);
}

CONTRACT("a setting that makes no sense is refused, and changes nothing") {
  CHECK_THROWS_AS(Pool{-1}, std::invalid_argument);
  Pool pool{2};
  pool.set_max_size(3);
  CHECK_THROWS_AS(pool.set_core_size(4), std::invalid_argument);
  CHECK_THROWS_AS(pool.set_max_size(1), std::invalid_argument);
  CHECK_THROWS_AS(pool.set_keep_alive(-1s), std::invalid_argument);
  CHECK_THROWS_AS(pool.set_rejection_policy(nullptr), std::invalid_argument);
  pool.set_keep_alive(0s);
  CHECK_THROWS_AS(pool.set_idle_timeout(true), std::invalid_argument);
  CHECK(pool.core_size() == 2);
  CHECK(pool.max_size() == 3);
  CHECK(pool.keep_alive() == 0s);
  CHECK_FALSE(pool.idle_timeout());
}

CONTRACT("the counters tell completed, active and queued tasks apart") {
  Gate gate;
  Pool pool{1};
  pool.execute(nothing);
  pool.execute(failure);
  pool.execute(gate.job());
  pool.execute(nothing);
  CHECK(gate.holds(1));
  CHECK(pool.completed_count() == 2);
  CHECK(pool.active_count() == 1);
  CHECK(pool.queue_size() == 1);
  CHECK(pool.task_count() == 4);
  gate.open();
  CHECK(shuts_down(pool));
  CHECK(pool.completed_count() == 4);
  CHECK(pool.active_count() == 0);
}

}  // namespace heapbeat::contract
