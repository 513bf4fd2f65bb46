#include <limits>
#include <map>
#include <memory>
#include <optional>

#include "contract.hpp"

namespace heapbeat::contract {

CONTRACT("a future gives its result to every caller, as often as asked") {
  Gate gate;
  Pool pool{2};
  const auto answer = pool.submit(Question{[&] {
    gate.job()();
    return 42;
  }});
  const auto relayed = pool.submit(Question{[answer] { return answer.get(patience) + 1; }});
  CHECK(gate.holds(1));
  CHECK(answer.status() == Status::running);
  gate.open();
  CHECK(answer.get(patience) == 42);
  CHECK(answer.get() == 42);
  CHECK(relayed.get(patience) == 43);
}

CONTRACT("work and results may be move-only") {
  Pool pool{1};
  const auto boxed = pool.submit([box = std::make_unique<int>(5)]() mutable { return std::move(box); });
  CHECK(*boxed.get(patience) == 5);
}

CONTRACT("a temporary future gives away a result that cannot be copied, once") {
  using Boxes = std::vector<std::unique_ptr<int>>;
  static_assert(!is_copyable<std::map<int, std::optional<Boxes>>> && is_copyable<std::map<int, std::string>>);
  Pool pool{1};
  const auto make = [] { return Boxes(3); };
  static_assert(std::same_as<decltype(pool.submit(make).get()), Boxes>);
  CHECK(pool.submit(make).get(patience).size() == 3);
  const auto kept = pool.submit(make);
  CHECK(Pool::Future<Boxes>{kept}.get(patience).size() == 3);
  CHECK_THROWS_AS(kept.get(), std::logic_error);
}

CONTRACT("an empty future, handle or function and a NaN are refused") {
  const Pool::Future<int> none;
  CHECK_THROWS_AS(none.get(), std::logic_error);
  CHECK_THROWS_AS(none.wait(), std::logic_error);
  CHECK_THROWS_AS(none.cancel(), std::logic_error);
  CHECK_THROWS_AS(none.is_done(), std::logic_error);
  CHECK_THROWS_AS(none.info(), std::logic_error);
  CHECK_THROWS_AS(none.remaining_delay(), std::logic_error);
  CHECK_THROWS_AS(Handle{}.run(), std::logic_error);

  Pool pool{1};
  const std::chrono::duration<double> nan{std::numeric_limits<double>::quiet_NaN()};
  CHECK_THROWS_AS(pool.execute(Job{}), std::invalid_argument);
  CHECK_THROWS_AS(pool.execute(static_cast<void (*)()>(nullptr)), std::invalid_argument);
  CHECK_THROWS_AS(pool.schedule(nan, nothing), std::invalid_argument);
  CHECK_THROWS_AS(pool.schedule_at_fixed_rate(0s, nan, nothing), std::invalid_argument);
  CHECK_THROWS_AS(pool.await_termination(nan), std::invalid_argument);
  CHECK(pool.task_count() == 0);
}

CONTRACT("an exception reaches get, and the worker goes on") {
  Pool pool{1};
  const auto failed = pool.submit(failure);
  CHECK_THROWS_AS(failed.get(patience), std::domain_error);
  CHECK(failed.status() == Status::failed);
  CHECK(pool.submit(nothing).wait(patience) == Outcome::done);
}

CONTRACT("a timed get gives up, but not early, and leaves the task scheduled") {
  Pool pool{1};
  const auto task = pool.schedule(1h, nothing);
  const Nanos start = Runtime::now();
  CHECK_THROWS_AS(task.get(3ms), TimeoutError);
  CHECK(Runtime::now() - start >= 3ms);
  CHECK(task.wait(0s) == Outcome::timeout);
  CHECK(task.wait(std::chrono::hours::min()) == Outcome::timeout);
  CHECK(pool.contains(task));
}

CONTRACT("an interrupt ends get") {
  Pool pool{1};
  Runtime::current().interrupt();
  CHECK_THROWS_AS(pool.schedule(1h, nothing).get(), InterruptedError);
  CHECK_FALSE(Runtime::current().is_interrupted());
}

CONTRACT("a task never runs before its delay is over") {
  Pool pool{1};
  Nanos ran_at{};
  const Nanos start = Runtime::now();
  pool.schedule(5ms, Job{[&] { ran_at = Runtime::now(); }}).get(patience);
  CHECK(ran_at - start >= 5ms);
}

CONTRACT("a negative delay counts as 0, and does not jump the queue") {
  Pool pool{1, no_workers()};
  pool.execute(nothing);
  pool.schedule(-1h, nothing);
  pool.schedule(std::chrono::hours::min(), nothing);
  CHECK(sequences_of(pool.drain()) == Sequences{0, 1, 2});
}

CONTRACT("a huge delay is capped, and holds up nothing") {
  Pool pool{1};
  const auto huge = pool.schedule(std::chrono::hours::max(), nothing);
  CHECK(huge.remaining_delay() <= max_delay);
  CHECK(huge.remaining_delay() > max_delay - 1h);
  CHECK(pool.submit(nothing).wait(patience) == Outcome::done);
  CHECK_FALSE(huge.is_done());
}

CONTRACT("a task outlives its futures, and frees its captures when it ends") {
  Pool pool{1, no_workers()};
  const auto runs = std::make_shared<int>(0);
  pool.execute(Job{[runs] { ++*runs; }});
  const auto kept = pool.submit(Job{[runs] { ++*runs; }});
  for (Handle& task : pool.drain()) task.run();
  CHECK(*runs == 2);
  CHECK(runs.use_count() == 1);
}

}  // namespace heapbeat::contract
