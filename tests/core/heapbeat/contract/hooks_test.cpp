#include <string>
#include <system_error>

#include "contract.hpp"

namespace heapbeat::contract {

CONTRACT("every worker comes from the thread factory") {
  std::atomic<int> made{0};
  Pool pool{2, {.make_thread = [&](Job body) {
              ++made;
              return Runtime::start(std::move(body));
            }}};
  for (int task = 0; task < 3; ++task) pool.submit(nothing).get(patience);
  CHECK(made == 2);
}

CONTRACT("while the factory declines, tasks wait in the queue") {
  std::atomic<bool> declines{true};
  Pool pool{1,
            {.make_thread = [&](Job body) { return declines ? Runtime::Thread{} : Runtime::start(std::move(body)); }}};
  const auto task = pool.submit(nothing);
  CHECK(pool.pool_size() == 0);
  CHECK(pool.contains(task));
  declines = false;
  CHECK(pool.prestart() == 1);
  CHECK(task.wait(patience) == Outcome::done);
}

CONTRACT("if no thread can start, only the call that needed it fails") {
  std::function<Runtime::Thread(Job)> factory = no_workers().make_thread;
  std::atomic<int> runs{0};
  Pool pool{1, {.make_thread = [&](Job body) { return factory(std::move(body)); }}};
  const auto waiting = pool.submit(nothing);
  factory = [](const Job& /*body*/) -> Runtime::Thread { throw std::domain_error{"no thread"}; };
  CHECK_THROWS_AS(pool.submit(counting(runs)), std::domain_error);
  CHECK_THROWS_AS(pool.prestart(), std::domain_error);
  CHECK(pool.queue_size() == 1);
  factory = Runtime::start;
  pool.prestart();
  CHECK(waiting.wait(patience) == Outcome::done);
  CHECK(shuts_down(pool));
  CHECK(runs == 0);
}

CONTRACT("if only a further thread cannot start, the first does the work") {
  std::atomic<int> asked{0};
  Pool pool{2, {.make_thread = [&](Job body) {
              if (++asked > 1) failure();
              return Runtime::start(std::move(body));
            }}};
  pool.execute(nothing);
  CHECK(pool.submit(nothing).wait(patience) == Outcome::done);
  CHECK(pool.pool_size() == 1);
}

CONTRACT("a decorator wraps a task once, and its wrapper is called for every run") {
  std::string log;
  Pool::Hooks hooks = no_workers();
  hooks.decorate = [&](const TaskInfo& task, const Job& work) -> Job {
    log += task.repeat == Repeat::once ? "once " : "periodic ";
    return [&log, work] {
      log += '(';
      work();
      log += ')';
    };
  };
  Pool pool{1, hooks};
  const auto answer = pool.submit(Question{[] { return 3; }});
  pool.schedule_at_fixed_rate(1h, 1h, Job{[&] { log += "tick"; }});
  for (int run = 0; run < 3; ++run) pool.remove_head().run();
  CHECK(answer.get(0s) == 3);
  CHECK(log == "once periodic ()(tick)(tick)");
}

CONTRACT("a decorator that skips the work fails a task that owes a result") {
  Pool pool{1, {.decorate = [](const TaskInfo& /*task*/, const Job& /*work*/) { return nothing; }}};
  CHECK_THROWS_AS(pool.submit(Question{[] { return 3; }}).get(patience), std::logic_error);
  CHECK(pool.submit(nothing).wait(patience) == Outcome::done);
}

CONTRACT("hooks surround each run, see its error, and end with on_terminated") {
  std::string log;
  Pool pool{1,
            {.before_run = [&](const TaskInfo& task) { log += "before " + std::to_string(task.sequence) + ", "; },
             .after_run = [&](const TaskInfo& /*task*/,
                              const std::exception_ptr& error) { log += error ? "threw, " : "returned, "; },
             .on_terminated = [&] { log += "terminated"; }}};
  pool.execute(Job{[&] { log += "run, "; }});
  pool.execute(failure);
  CHECK(shuts_down(pool));
  pool.shutdown_now();
  CHECK(log == "before 0, run, returned, before 1, threw, terminated");
}

CONTRACT("the destructor waits for an on_terminated that another thread is in") {
  std::atomic<bool> has_begun{false};
  std::atomic<bool> has_ended{false};
  Pool::Hooks hooks = no_workers();
  hooks.on_terminated = [&] {
    has_begun = true;
    Runtime::current().sleep(20ms);
    has_ended = true;
  };
  auto pool = std::make_unique<Pool>(1, hooks);
  pool->set_remove_on_cancel(true);
  const auto last = pool->schedule(1h, nothing);
  pool->shutdown();
  auto canceller = Runtime::start([&] { last.cancel(); });
  CHECK(eventually([&] { return has_begun.load(); }));
  pool.reset();
  CHECK(has_ended);
  canceller.join();
}

CONTRACT("on_terminated may destroy its own pool") {
  std::unique_ptr<Pool> pool;
  Pool::Hooks hooks = no_workers();
  hooks.on_terminated = [&] { pool.reset(); };
  pool = std::make_unique<Pool>(1, hooks);
  pool->set_remove_on_cancel(true);
  const auto last = pool->schedule(1h, nothing);
  pool->shutdown();
  last.cancel();
  CHECK(pool == nullptr);
}

}  // namespace heapbeat::contract
