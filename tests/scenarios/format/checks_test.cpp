#include <string>

#include "format/vocabulary.hpp"
#include "loading.hpp"
#include "support/enum_names.hpp"

namespace heapbeat::format::testing {
namespace {

Value wanted(const std::string& check) {
  const Scenario scenario = with_script("- expect: {" + check + "}\n- schedule: Done");
  return main_step(scenario, 0).checks.at(0).wanted;
}

std::string wanted_text(const std::string& check) { return value_text(wanted(check)); }

}  // namespace

TEST_CASE("a check keeps its field, its place and its question") {
  const Scenario scenario = with_script("- expect: {at: 1s, Heap: []}\n  ask: Who wakes?");
  const Step& step = main_step(scenario, 0);
  CHECK(step.text == "Who wakes?");
  CHECK(step.checks.at(1).field == Check::Field::heap);
  CHECK(name_of(step.checks.at(1).field) == "heap");
  CHECK(step.checks.at(1).where.column == 20);
}

TEST_CASE("times are wanted as times") {
  CHECK(wanted("at: 1500ms") == Value{.kind = Value::Kind::time, .time = 1500ms});
  CHECK(wanted_text("timers: {w1: 60s, w2: null}") == "{w1: 1min, w2: null}");
  CHECK(wanted_text("starts: {A: [0, 1000ms], A#2: 2s, B: }") == "{A: [0s, 1s], A#2: [2s], B: null}");
  CHECK(wanted_text("starts: {A: [0,1s,2s]}") == "{A: [0s, 1s, 2s]}");
}

TEST_CASE("keywords take the report's spelling and labels keep their own") {
  CHECK(wanted_text("pool: Terminated") == "terminated");
  CHECK(wanted_text("capacity: 016") == "16");
  CHECK(wanted_text("workers: {W1: LEADER}") == "{w1: leader}");
  CHECK(wanted_text("workers: {}") == "{}");
  CHECK(wanted_text("waiting: [W2, Zoe]") == "[w2, Zoe]");
  CHECK(wanted_text("tasks: {a: Canceled}") == "{a: cancelled}");
  CHECK(wanted_text("heap: [OK, -5, 1000ms, 'a, b']") == "[OK, -5, 1000ms, \"a, b\"]");
  CHECK(wanted_text("ran: A") == "[A]");
}

TEST_CASE("a result is a keyword unless a task has that name") {
  CHECK(wanted_text("result: Not Scheduled") == "not_scheduled");
  CHECK(wanted_text("result: Yes") == "true");
  CHECK(wanted_text("result: FALSE") == "false");
  CHECK(wanted_text("result: DONE") == "done");
  CHECK(wanted_text("result: Done") == "Done");
  CHECK(wanted_text("result: [OK]") == "[OK]");
  CHECK(wanted("result: null") == Value{});
  CHECK(wanted("result: 'null'") == Value{.kind = Value::Kind::text, .text = "null"});
  CHECK(wanted_text("result: 'null'") == "\"null\"");
}

TEST_CASE("a question that could not be answered is refused") {
  check_step_refusals({
      {"- expect: {heap: []}\n  choices: [{right: a}, {wrong: b}]", 3, 12, "choices need an ask"},
      {"- expect: {heap: []}\n  ask: Why?\n  choices: [{right: a}]", 4, 12, "choices needs a list of 2 to"},
      {"- expect: {heap: []}\n  ask: Why?\n  choices: [{right: a}, {right: b}]", 4, 12, "exactly one choice"},
      {"- expect: {heap: []}\n  ask: Why?\n  choices: [{wrong: a}, {wrong: b}]", 4, 12, "exactly one choice"},
      {"- expect: {heap: []}\n  ask: Why?\n  choices: [{right: a}, {why: b}]", 4, 25, "either right or wrong"},
  });
}

TEST_CASE("a check that could never hold is refused") {
  check_step_refusals({
      {"- expect:", 2, 10, "needs checks"},
      {"- expect: {reason: stuck}", 2, 12, "top-level expect"},
      {"- expect: {haep: []}", 2, 12, "did you mean 'heap'?"},
      {"- expect: {heap: }", 2, 18, "write []"},
      {"- expect:\n    heap: A, B", 3, 11, "in brackets"},
      {"- expect: {pool: runing}", 2, 18, "did you mean 'running'?"},
      {"- expect: {at: 5}", 2, 16, "has no unit"},
      {"- expect: {workers: 2}", 2, 21, "needs a map"},
      {"- expect: {workers: {w1, w2}}", 2, 22, "has no value"},
      {"- expect: {tasks: {A: running}}", 2, 23, "needs pending, done"},
  });
}

}  // namespace heapbeat::format::testing
