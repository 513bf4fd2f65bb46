#include <string>
#include <vector>

#include "format/heap_key.hpp"
#include "format/vocabulary.hpp"
#include "loading.hpp"

namespace heapbeat::format::testing {
namespace {

bool is_exactly(const Amount& amount, Nanos span) {
  return !amount.is_range && amount.low == span.count() && amount.high == span.count();
}

bool is_range(const Amount& amount, Nanos low, Nanos high) {
  return amount.is_range && amount.low == low.count() && amount.high == high.count();
}

}  // namespace

TEST_CASE("schedule reads every task option") {
  const Scenario scenario = with_script(R"(
- schedule: 任务
  delay: 1s .. 5s
  Fixed Rate: 1,5s
  takes: [100ms, 2s..2s]
  throws: 3
  ignores-interrupt: true
  does: [purge, {get: 任务}]
  setup: true
- {schedule: B, delay: -1s, fixed_delay: forever, throws: true}
- {schedule: B, delay: , takes: }
)");
  const Step& first = main_step(scenario, 0);
  const TaskOptions& task = scenario.task_options.at(first.options);
  CHECK(name_text(scenario, first.name) == "任务");
  CHECK(first.where.line == 3);
  CHECK(first.is_setup);
  CHECK(is_range(first.amount, 1s, 5s));
  CHECK(task.repeat == Repeat::fixed_rate);
  CHECK(task.period == 1500ms);
  CHECK(is_exactly(task.takes.at(0), 100ms));
  CHECK(is_range(task.takes.at(1), 2s, 2s));
  CHECK(task.throws_on == 3);
  CHECK(task.ignores_interrupt);
  CHECK(scenario.steps.at(task.does.at(1)).verb == Verb::get);

  const Step& second = main_step(scenario, 1);
  CHECK(is_exactly(second.amount, -1s));
  CHECK(scenario.task_options.at(second.options).repeat == Repeat::fixed_delay);
  CHECK(scenario.task_options.at(second.options).period == forever);
  CHECK(scenario.task_options.at(second.options).throws_on == TaskOptions::every_run);

  const Step& third = main_step(scenario, 2);
  CHECK(third.name == second.name);
  CHECK_FALSE(third.is_setup);
  CHECK(is_exactly(third.amount, 0s));
  CHECK(is_exactly(scenario.task_options.at(third.options).takes.at(0), 0s));
}

TEST_CASE("schedule_each names its tasks as written and shares their options") {
  const Scenario scenario = with_script("- {schedule_each: [1s, 1000 ms, 1s], does: [{expect: {}}]}");
  const Steps& body = main_step(scenario, 0).body;
  REQUIRE(body.size() == 3);
  CHECK(scenario.names == std::vector<std::string>{"1s", "1000 ms"});
  CHECK(scenario.steps.at(body[1]).verb == Verb::schedule);
  CHECK(is_exactly(scenario.steps.at(body[1]).amount, 1s));
  CHECK(scenario.task_options.size() == 1);
  CHECK(scenario.steps.size() == 5);
}

TEST_CASE("each verb reads its value") {
  const Scenario scenario = with_script(R"(
- {cancel: A#2, interrupt: true}
- {get: A, timeout: 1s}
- schedule: A
- poll
- poll: 2s
- await termination: 3s
- sleep: 4s
- say: Look
- {repeat: 9223372036854775807, do: [purge, clear]}
- {repeat: 0, do: prestart}
- {Shutdown-Now, setup: yes}
- shutdown: true
)");
  CHECK(main_step(scenario, 0).use == 2);
  CHECK(main_step(scenario, 0).interrupt);
  CHECK(main_step(scenario, 1).use == Step::newest);
  CHECK(main_step(scenario, 1).timeout == 1s);
  CHECK_FALSE(main_step(scenario, 3).timeout);
  CHECK(main_step(scenario, 4).timeout == 2s);
  CHECK(main_step(scenario, 5).timeout == 3s);
  CHECK(is_exactly(main_step(scenario, 6).amount, 4s));
  CHECK(main_step(scenario, 7).text == "Look");
  CHECK(main_step(scenario, 8).times == INT64_MAX);
  CHECK(main_step(scenario, 8).body.size() == 2);
  CHECK(main_step(scenario, 9).times == 0);
  CHECK(scenario.steps.at(main_step(scenario, 9).body.at(0)).verb == Verb::prestart);
  CHECK(main_step(scenario, 10).verb == Verb::shutdown_now);
  CHECK(main_step(scenario, 11).verb == Verb::shutdown);
}

TEST_CASE("names stay as written") {
  const Scenario scenario = with_script(
      " [schedule: 007, schedule: no, schedule: 'null', schedule: a, schedule: A, {schedule: 2s, delay: 2s}]");
  CHECK(scenario.names == std::vector<std::string>{"007", "no", "null", "a", "A", "2s"});
}

TEST_CASE("a heap scenario's names are its keys") {
  const Scenario scenario =
      with_script("- insert: [-5, 3]\n- insert: 10..99\n- insert: 20\n- remove: 50\n- remove: -5#2");
  CHECK(scenario.is_heap_only);
  CHECK(main_step(scenario, 0).verb == Verb::insert_each);
  CHECK(word(Verb::insert_each) == "insert");
  CHECK(scenario.steps.at(main_step(scenario, 0).body.at(0)).amount.low == -5);
  CHECK(is_range(main_step(scenario, 1).amount, 10ns, 99ns));
  CHECK(main_step(scenario, 3).name == HeapKey{50}.name());
  CHECK(name_text(scenario, main_step(scenario, 4).name) == "-5");
  CHECK(main_step(scenario, 4).use == 2);
}

TEST_CASE("mistakes in a step are refused") {
  check_step_refusals({
      {"- shedule: A", 2, 3, "did you mean 'schedule'?"},
      {"- {delay: 1s, shedule: A}", 2, 15, "did you mean 'schedule'?"},
      {"- shutdwn", 2, 3, "did you mean 'shutdown'?"},
      {"- [purge]", 2, 3, "a step is a verb"},
      {"- {schedule: A, dealy: 1s}", 2, 17, "did you mean 'delay'?"},
      {"- {schedule: A, sleep: 1s}", 2, 17, "has one verb"},
      {"- {say: A, ask: B}", 2, 12, "an option of expect"},
      {"- {schedule_each: [1s], delay: 1s}", 2, 25, "an option of schedule"},
      {"- schedule", 2, 3, "needs a name"},
      {"- schedule: 2s", 2, 13, "schedule_each: [2s]"},
      {"- schedule: [1s, 2s]", 2, 13, "use schedule_each"},
      {"- schedule: A#2", 2, 13, "cannot have '#'"},
      {"- schedule_each:", 2, 17, "needs a list of delays"},
      {"- {schedule: A, fixed_rate: 0}", 2, 29, "above 0"},
      {"- {schedule: A, fixed_rate: 1s, fixed_delay: 1s}", 2, 33, "not both"},
      {"- {schedule: A, takes: []}", 2, 24, "empty list"},
      {"- {schedule: A, throws: -1}", 2, 25, "the number of a run"},
      {"- sleep: 5", 2, 10, "has no unit"},
      {"- sleep: 5s..1s", 2, 10, "write '1s..5s'"},
      {"- sleep: 1s...5s", 2, 10, "two dots"},
      {"- sleep: -1s..forever", 2, 10, "wider than the clock"},
      {"- await_termination", 2, 3, "needs a duration"},
      {"- shutdown: false", 2, 13, "takes no value"},
      {"- set:", 2, 7, "needs settings"},
      {"- repeat: 3", 2, 11, "needs 'do:'"},
      {"- {repeat: -1, do: []}", 2, 12, "from 0"},
      {"- {repeat: 9223372036854775808, do: []}", 2, 12, "to 9223372036854775807"},
  });
}

TEST_CASE("a name that can never be scheduled is refused") {
  check_step_refusals({
      {"- schedule: ping\n- cancel: Ping", 3, 11, "did you mean 'ping'?"},
      {"- schedule: A\n- get: B#2", 3, 8, "'B' is never scheduled"},
      {"- schedule: A\n- remove: A#0", 3, 11, "a number from 1"},
      {"- schedule: ta\u0302che\n- cancel: t\u00E2che", 3, 11, "accents"},
      {"- insert: [1..5, 9]\n- remove: 7", 3, 11, "no insert gives that key"},
  });
}

TEST_CASE("mistakes in a heap scenario are refused") {
  check_step_refusals({
      {"- sleep: 1s\n- extract", 2, 3, "the extract on line 3 makes this a heap scenario"},
      {"- insert: 1000000", 2, 11, "from -999999 to 999999"},
      {"- insert: 1.5", 2, 11, "whole number"},
      {"- insert: 1,200", 2, 11, "in brackets"},
      {"- extract: 3", 2, 12, "takes no value"},
  });
}

}  // namespace heapbeat::format::testing
