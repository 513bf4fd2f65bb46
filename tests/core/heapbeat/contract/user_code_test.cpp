// The pool calls its user's code: stop callbacks, hooks and destructors. None of it may hang or end the program.

#include <array>
#include <memory>
#include <stop_token>

#include "captured_stderr.hpp"
#include "contract.hpp"

namespace heapbeat::contract {
namespace {

/// Work that sleeps until it is interrupted, and whose stop callback does the job.
auto until_stopped(const Job& on_stop, std::atomic<int>& begun) {
  return [on_stop, &begun](const std::stop_token& token) {
    std::atomic<bool> has_reacted{false};
    const std::stop_callback callback{token, [&] {
                                        on_stop();
                                        has_reacted = true;
                                      }};
    ++begun;
    while (!has_reacted) {
      Runtime::current().take_interrupt();
      Runtime::current().sleep(1ms);
    }
  };
}

}  // namespace

CONTRACT("stop callbacks may cancel each other's tasks, and their own") {
  std::atomic<int> begun{0};
  std::array<Pool::Future<void>, 2> tasks;
  Pool pool{2};
  const Job cancel_both = [&] {
    for (const auto& task : tasks) task.cancel(true);
  };
  for (auto& task : tasks) task = pool.submit(until_stopped(cancel_both, begun));
  CHECK(eventually([&] { return begun == 2; }));
  CHECK(tasks[0].cancel(true));
  CHECK(tasks[1].is_cancelled());
  CHECK(shuts_down(pool));
}

CONTRACT("a stop callback may shut the pool down and count its tasks, whoever interrupts") {
  for (const bool by_cancel : {true, false}) {
    std::atomic<int> begun{0};
    Pool pool{1};
    const Job use_pool = [&] {
      pool.shutdown_now();
      CHECK(pool.active_count() == 1);
    };
    const auto task = pool.submit(until_stopped(use_pool, begun));
    CHECK(eventually([&] { return begun == 1; }));
    if (by_cancel) {
      task.cancel(true);
    } else {
      pool.shutdown_now();
    }
    CHECK(pool.await_termination(patience));
  }
}

CONTRACT("cancelling frees a queued task's captures at once, even if they hold the future") {
  Pool pool{1};
  auto holder = std::make_shared<Pool::Future<void>>();
  *holder = pool.schedule(1h, Job{[holder] {}});
  const std::weak_ptr<Pool::Future<void>> watch = holder;
  const Pool::Future<void>& future = *std::exchange(holder, nullptr);
  CHECK(future.cancel());
  CHECK(watch.expired());
  CHECK(pool.queue_size() == 1);
}

CONTRACT("a running task keeps its captures through a cancel") {
  Gate gate;
  Pool pool{1};
  const auto captured = std::make_shared<int>();
  const auto task = pool.submit(Job{[&gate, captured] { gate.job()(); }});
  CHECK(gate.holds(1));
  task.cancel();
  CHECK(captured.use_count() == 2);
  gate.open();
  CHECK(eventually([&] { return captured.use_count() == 1; }));
}

CONTRACT("an exception that nobody retrieves is one line on stderr") {
  const std::string printed = captured_stderr([] {
    Pool pool{1};
    pool.execute(Job{[] { throw std::runtime_error{"two\nlines"}; }});
    CHECK(pool.submit(failure).wait(patience) == Outcome::failed);
    pool.schedule_at_fixed_rate(0s, 1h, Job{[] { throw 7; }});
    CHECK(eventually([&] { return pool.completed_count() == 3; }));
  });
  CHECK(printed ==
        "heapbeat: task 0 threw: two lines\n"
        "heapbeat: task 2 threw: something that is not a std::exception\n");
}

CONTRACT("an exception that after_run gets is not printed") {
  const Pool::Hooks hooks{.after_run = [](const TaskInfo& /*task*/, const std::exception_ptr& /*error*/) {}};
  CHECK(captured_stderr([&] { Pool{1, hooks}.execute(failure); }).empty());
}

CONTRACT("a hook that throws is one line on stderr, and the pool goes on") {
  const auto throwing = [](const auto&... /*arguments*/) { failure(); };
  const std::string printed = captured_stderr([&] {
    Pool pool{1, {.before_run = throwing, .after_run = throwing, .on_terminated = throwing}};
    CHECK(pool.submit(nothing).wait(patience) == Outcome::done);
    CHECK(shuts_down(pool));
  });
  CHECK(printed ==
        "heapbeat: before_run threw: on purpose\n"
        "heapbeat: after_run threw: on purpose\n"
        "heapbeat: on_terminated threw: on purpose\n");
}

CONTRACT("after_run gets the error of its own run, even if the next has failed already") {
  std::atomic<int> runs{0};
  std::atomic<int> errors{0};
  Gate gate;
  Pool::Hooks hooks;
  // The first run's worker asks for a second one as it requeues the task, and is held up there.
  hooks.make_thread = [&](Job body) {
    if (runs == 0) return Runtime::start(std::move(body));
    gate.job()();
    return Runtime::Thread{};
  };
  hooks.after_run = [&](const TaskInfo& /*task*/, const std::exception_ptr& error) { errors += error != nullptr; };
  Pool pool{2, hooks};
  const auto task = pool.schedule_at_fixed_rate(0s, 1h, Job{[&] {
                                                  if (++runs == 2) failure();
                                                }});
  CHECK(gate.holds(1));
  pool.remove(task).run();
  CHECK(task.wait(0s) == Outcome::failed);
  gate.open();
  CHECK(shuts_down(pool));
  CHECK(errors == 0);
}

}  // namespace heapbeat::contract
