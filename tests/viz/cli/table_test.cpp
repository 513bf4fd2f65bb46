#include "viz/cli/running.hpp"

namespace heapbeat::testing {

TEST_CASE_FIXTURE(ScenarioFile, "run prints the runs, the ending and the checks") {
  const Finished finished = run(late_ping);
  CHECK(finished.status == 0);
  CHECK(finished.err.empty());
  CHECK(finished.out == R"(A late ping

task  run  worker  due  start  late  end  outcome
slow  1    w1      1s   1s     -     3s   returned
ping  1    w1      2s   3s     1s    3s   returned

end: finished at 3s; pool: running
heap: []

)" + path + R"(:6:5: held
checks: 1 held, 0 failed, 0 unreached
)");
}

TEST_CASE_FIXTURE(ScenarioFile, "a failed check gives its file, line, expected and actual, and status 1") {
  const Finished finished = run(wrong_guess);
  CHECK(finished.status == 1);
  check_has(finished.out, path + ":3:14: FAILED heap: expected [5, 3], actual [3, 5]\n");
  check_has(finished.out, "checks: 0 held, 1 failed, 0 unreached\n");
}

TEST_CASE_FIXTURE(ScenarioFile, "a check that the run never reaches gives status 1") {
  const Finished finished = run("until: 1s\nscript:\n  - sleep: 2s\n  - expect: {heap: []}\n");
  CHECK(finished.status == 1);
  check_has(finished.out, path + ":4:5: unreached\n");
}

TEST_CASE_FIXTURE(ScenarioFile, "a stuck run is a result, not a failure") {
  const Finished finished = run("script: [{schedule: a, does: [{schedule: b}, {get: b}]}]");
  CHECK(finished.status == 0);
  check_has(finished.out, "unfinished\n");
  check_has(finished.out, "end: stuck at 0s");
}

TEST_CASE_FIXTURE(ScenarioFile, "columns line up under wide characters") {
  const Finished finished = run("script: [{schedule: 任务一}, {schedule: tâche}]");
  check_has(finished.out, "\ntask    run");
  check_has(finished.out, "\n任务一  1");
  check_has(finished.out, "\ntâche   1");
}

TEST_CASE_FIXTURE(ScenarioFile, "a long table is cut, and says so") {
  const Finished finished = run("until: 1004ms\nscript: [{schedule: tick, fixed_rate: 1ms}]");
  check_has(finished.out, "and 5 more runs");
}

TEST_CASE_FIXTURE(ScenarioFile, "escape codes in a file do not reach the terminal") {
  const Finished finished = run(R"({title: "\e[2J", script: [{schedule: a}, {say: "\e[31m \x9b1m"}]})", {"--narrate"});
  CHECK(finished.status == 0);
  CHECK(!finished.out.contains('\x1b'));
  check_has(finished.out, "[31m  1m");
}

}  // namespace heapbeat::testing
