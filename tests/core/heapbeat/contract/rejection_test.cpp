#include "contract.hpp"

namespace heapbeat::contract {

CONTRACT("by default a pool that is shut down throws") {
  Pool pool{1};
  pool.shutdown();
  CHECK_THROWS_AS(pool.submit(nothing), RejectedError);
  CHECK_THROWS_AS(pool.schedule_at_fixed_rate(0s, 1s, nothing), RejectedError);
  CHECK(pool.queue_size() == 0);
}

CONTRACT("the other three policies cancel the task, and leave the queue alone") {
  const std::vector<Pool::RejectionPolicy> policies{rejection::discard, rejection::discard_oldest,
                                                    rejection::caller_runs};
  for (const auto& policy : policies) {
    Pool pool{1, no_workers()};
    pool.set_rejection_policy(policy);
    const auto oldest = pool.submit(nothing);
    pool.shutdown();
    CHECK(pool.submit(nothing).is_cancelled());
    CHECK(pool.contains(oldest));
  }
}

CONTRACT("given a pool that still runs, caller_runs and discard_oldest do as their names say") {
  Pool closed{1};
  Pool open{1, no_workers()};
  closed.shutdown();
  closed.set_rejection_policy([&](Handle&& task, Pool& /*pool*/) { rejection::caller_runs(std::move(task), open); });
  CHECK(closed.submit(nothing).status() == Status::done);

  closed.set_rejection_policy([&](Handle&& task, Pool& /*pool*/) { rejection::discard_oldest(std::move(task), open); });
  const auto oldest = open.submit(nothing);
  const auto newest = closed.submit(nothing);
  CHECK(oldest.is_cancelled());
  open.take().run();
  CHECK(newest.status() == Status::done);
}

CONTRACT("a custom policy may keep the task, and run it later") {
  Handle kept;
  Pool pool{1};
  pool.set_rejection_policy([&](Handle&& task, Pool& refuser) {
    CHECK(&refuser == &pool);
    kept = std::move(task);
  });
  pool.shutdown();
  const auto answer = pool.submit(Question{[] { return 9; }});
  CHECK_FALSE(answer.is_done());
  kept.run();
  CHECK(answer.get(0s) == 9);
}

}  // namespace heapbeat::contract
