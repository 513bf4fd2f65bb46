#include "contract.hpp"

namespace heapbeat::contract {

CONTRACT("an empty queue gives nothing") {
  Pool pool{1, no_workers()};
  CHECK_FALSE(pool.peek());
  CHECK_FALSE(pool.poll());
  CHECK_FALSE(pool.poll(1ms));
  CHECK_FALSE(pool.remove_head());
  CHECK(pool.drain().empty());
  CHECK(pool.clear().empty());
}

CONTRACT("peek and remove_head see the soonest task, but poll only one that is due") {
  Pool pool{1, no_workers()};
  pool.schedule(2h, nothing);
  pool.schedule(1h, nothing);
  CHECK(pool.peek().value().sequence == 1);
  CHECK_FALSE(pool.poll());
  pool.execute(nothing);
  CHECK(pool.poll()->sequence == 2);
  CHECK(pool.remove_head()->sequence == 1);
  CHECK(pool.queue_size() == 1);
}

CONTRACT("take and a timed poll wait until the head is due") {
  Pool pool{1, no_workers()};
  const auto first = pool.schedule(3ms, nothing);
  const auto second = pool.schedule(6ms, nothing);
  CHECK(pool.take()->sequence == 0);
  CHECK(first.remaining_delay() <= 0ns);
  CHECK(pool.poll(patience)->sequence == 1);
  CHECK(second.remaining_delay() <= 0ns);
}

CONTRACT("a timed poll gives up, but not early") {
  Pool pool{1, no_workers()};
  pool.schedule(1h, nothing);
  const Nanos start = Runtime::now();
  CHECK_FALSE(pool.poll(3ms));
  CHECK(Runtime::now() - start >= 3ms);
  CHECK_FALSE(pool.poll(std::chrono::hours::min()));
}

CONTRACT("an interrupt ends take and a timed poll, and is used up") {
  Pool pool{1, no_workers()};
  auto& self = Runtime::current();
  auto interrupter = Runtime::start([&] { self.interrupt(); });
  CHECK_THROWS_AS(pool.take(), InterruptedError);
  interrupter.join();
  self.interrupt();
  CHECK_THROWS_AS(pool.poll(patience), InterruptedError);
  CHECK_FALSE(self.is_interrupted());
}

CONTRACT("remove takes a task out once, and only from its own pool") {
  Pool pool{1, no_workers()};
  Pool other{1, no_workers()};
  const auto task = pool.schedule(1h, nothing);
  other.schedule(1h, nothing);
  CHECK_FALSE(other.contains(task));
  CHECK_FALSE(other.remove(task));
  CHECK_FALSE(pool.remove(Pool::Future<void>{}));
  CHECK(pool.contains(task));
  const Handle removed = pool.remove(task);
  CHECK(removed);
  CHECK(task.status() == Status::pending);
  CHECK_FALSE(pool.contains(task));
  CHECK_FALSE(pool.remove(task));
}

CONTRACT("drain takes the due tasks in order, and clear the rest in array order") {
  Pool pool{1, no_workers()};
  for (const auto delay : {3h, 2h, 1h}) pool.schedule(delay, nothing);
  CHECK(sequences_of(pool.clear()) == Sequences{2, 0, 1});
  for (const auto delay : {0h, 1h, 0h, 0h}) pool.schedule(delay, nothing);
  CHECK(sequences_of(pool.drain()) == Sequences{3, 5, 6});
  CHECK(pool.queue_size() == 1);
}

CONTRACT("a handle that is dropped or overwritten cancels its task") {
  Pool pool{1, no_workers()};
  const auto first = pool.submit(nothing);
  const auto second = pool.submit(nothing);
  const auto third = pool.submit(nothing);
  Handle handle = pool.poll();
  CHECK_FALSE(first.is_done());
  handle = pool.poll();
  CHECK(first.is_cancelled());
  pool.clear();
  CHECK(third.is_cancelled());
  CHECK_FALSE(second.is_done());
}

CONTRACT("a handle runs its task on the caller's thread, due or not") {
  Pool pool{1, no_workers()};
  const auto answer = pool.schedule(1h, Question{[] { return 7; }});
  Handle handle = pool.remove(answer);
  handle.run();
  CHECK_FALSE(handle);
  CHECK(answer.get(0s) == 7);
}

CONTRACT("an interrupt for a handle's task ends with its run") {
  Pool pool{1, no_workers()};
  Pool::Future<void> self;
  self = pool.submit(Job{[&] {
    self.cancel(true);
    CHECK(Runtime::current().is_interrupted());
  }});
  pool.poll().run();
  CHECK(self.is_cancelled());
  CHECK_FALSE(Runtime::current().take_interrupt());
}

CONTRACT("a task keeps an interrupt that comes while it runs a handle") {
  for (const bool is_on_worker : {true, false}) {
    Pool pool{1, is_on_worker ? Pool::Hooks{} : no_workers()};
    const auto inner = pool.schedule(1h, Job{[&] { Runtime::current().interrupt(); }});
    const auto outer = pool.submit(Question{[&] {
      pool.remove(inner).run();
      return Runtime::current().is_interrupted() ? 1 : 0;
    }});
    if (!is_on_worker) pool.poll().run();
    CHECK(outer.get(patience) == 1);
  }
}

CONTRACT("a sooner task wakes a worker that waits for a later one") {
  Pool pool{1};
  const auto later = pool.schedule(1h, nothing);
  Runtime::current().sleep(2ms);
  CHECK(pool.schedule(1ms, nothing).wait(patience) == Outcome::done);
  CHECK_FALSE(later.is_done());
}

CONTRACT("a leader that takes a task hands the next to a follower") {
  Gate gate;
  Pool pool{3};
  pool.prestart();
  for (const auto delay : {2ms, 3ms, 4ms}) pool.schedule(delay, gate.job());
  CHECK(gate.holds(3));
  gate.open();
}

}  // namespace heapbeat::contract
