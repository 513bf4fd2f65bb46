#include "viz/cli/running.hpp"

namespace heapbeat::testing {
namespace {

constexpr std::string_view climbing_answer = "script: [{insert: [1, 10, 2, 11, 12, 3]}, {remove: 11}]\n";

struct Homework {
  ScratchFolder folder;

  Finished mark(const std::string& assignment, std::string_view submission) const {
    return run_heapbeat({"mark", assignment, folder.write("student.yaml", submission)});
  }

  void passes(const std::string& assignment, std::string_view submission, const std::string& detail = "") const {
    const Finished marked = mark(assignment, submission);
    CHECK_MESSAGE(marked.status == 0, marked.out, marked.err);
    check_has(marked.out, detail);
  }

  void fails(const std::string& assignment, std::string_view submission, const std::string& detail) const {
    const Finished marked = mark(assignment, submission);
    CHECK_MESSAGE(marked.status == 1, marked.out, marked.err);
    check_has(marked.out, detail);
  }
};

std::string handed_out(const std::string& assignment) { return run_heapbeat({"lessons", assignment}).out; }

}  // namespace

TEST_CASE_FIXTURE(Homework, "mark: a removal climbs in the smallest heap") {
  const std::string task = "climbing-removal";
  passes(task, climbing_answer, "climbs: expected at least 1, actual 1; peak: expected at most 6, actual 6");
  passes(task, std::string{climbing_answer} + "expect: {heap: []}");
  fails(task, handed_out(task), "climbs: expected at least 1, actual 0");
  fails(task, "script: [{insert: [1, 10, 2, 11, 12, 3, 4]}, {remove: 11}, clear, {insert: 1}]", "at most 6, actual 7");
  // Insertions climb here, and the removal's key is lifted again but stays.
  fails(task, "script: [{insert: [6, 5, 4, 3]}, {remove: 5}]\nexpect: {climbs: 0}", "actual 0");
}

TEST_CASE_FIXTURE(Homework, "mark: a stale timer is left") {
  const std::string task = "leave-a-stale-timer";
  const std::string sooner = "script: [prestart, {schedule: A, delay: 10s}, {schedule: B, delay: 500ms}]\n";
  const std::string later = "script: [prestart, {schedule: A, delay: 5s}, {schedule: B, delay: 10s}]\n";
  passes(task, "script: [prestart, {schedule: A, delay: 10s}, {schedule: B, delay: 5s}]");
  fails(task, handed_out(task), "stale_timers: expected at least 1, actual 0");
  fails(task, sooner + "until: 0s", "ignored in this file: until");
  fails(task, later + "without: single_leader", "ignored in this file: without");
  fails(task, later + "what_if: [{at: 1s, do: [{schedule: C, delay: 1s}]}]", "ignored in this file: what_if");
  fails(task, later + "departures: [{thread: main, at: offer.lock, wake: w1}]", "ignored in this file: departures");
}

TEST_CASE_FIXTURE(Homework, "mark: a deadlock is cured") {
  const std::string task = "cure-the-deadlock";
  const auto pages = [](const std::string& second_delay, const std::string& first_step = "prestart") {
    return "script:\n- " + first_step +
           "\n- {schedule: page1, delay: 1s, does: [{sleep: 1s}, {schedule: image1}, {get: image1}]}"
           "\n- {schedule: page2, delay: " +
           second_delay + ", does: [{sleep: 1s}, {schedule: image2}, {get: image2}]}\n";
  };
  passes(task, pages("5s"));
  fails(task, handed_out(task), "reason: expected finished, actual stuck");
  fails(task, pages("1s") + "pool: {workers: 4}", "ignored in this file: pool");
  fails(task, pages("1s", "set: {workers: 4}"), "set step on line 2");
  fails(task, pages("1s") + "until: 0s", "actual until");
  fails(task, "script: []", "actual {page1: null, page2: null}");
  fails(task, "script: [{schedule: image1}, {schedule: image2}, {schedule: page1}, {schedule: page2}, {get: image1}]",
        "got: expected");
}

TEST_CASE_FIXTURE(Homework, "mark: a broken or endless submission fails alone") {
  const Finished marked = run_heapbeat({
      "mark",
      "climbing-removal",
      folder.write("broken.yaml", "script: [shedule]"),
      folder.path_of("missing.yaml"),
      folder.write("loop.yaml", "script: [{repeat: 999999999999, do: []}]"),
      folder.write("tick.yaml", "until: 1000d\nscript: [{schedule: A, fixed_rate: 1ns}]"),
      folder.write("spin.yaml", "pool: {workers: 0, keep_alive: 0}\nscript: [{schedule: A, delay: 1s}]"),
      folder.write("right.yaml", climbing_answer),
  });
  CHECK(marked.status == 1);
  const auto rows = lines_of(marked.out);
  REQUIRE(rows.size() == 8);
  check_has(rows[0], "FAILED  cannot be loaded: line 1, column 10");
  check_has(rows[1], "FAILED  cannot be loaded");
  check_has(rows[2], "FAILED  the run outgrew the limit of 400,000 steps");
  check_has(rows[3], "FAILED  the run outgrew");
  check_has(rows[4], "FAILED  the run never ends");
  check_has(rows[5], "  passed  ");
  CHECK(rows[7] == "1 of 6 passed");
}

TEST_CASE_FIXTURE(Homework, "mark: an assignment needs checks that can hold") {
  for (const char* text : {"script: [{expect: {heap: []}}]", "expect: {}", "title: Nothing"}) {
    check_refused(mark(folder.write("task.yaml", text), climbing_answer), "no checks");
  }
  check_refused(mark(folder.write("task.yaml", "expect: {peak: {at_least: 3, at_most: 2}}"), ""), "can never hold");
  check_refused(mark(folder.write("task.yaml", "expect: {peak: {}}"), ""), "at_least or at_most");
}

TEST_CASE_FIXTURE(Homework, "mark: the CSV holds no formula and one line a submission") {
  const std::string right = folder.write("right.yaml", climbing_answer);
  const auto rows =
      lines_of(run_heapbeat({"mark", "climbing-removal", right, "=1+1", "\t@a,\"b\"\nc;=d", "--csv"}).out);
  REQUIRE(rows.size() == 4);
  CHECK(rows[0] == "file,passed,detail");
  CHECK(rows[1].starts_with('"' + right + "\",true,\"climbs"));
  CHECK(rows[2].starts_with("\"'=1+1\",false,"));
  CHECK(rows[3].starts_with("\" '@a,\"\"b\"\" c;'=d\",false,"));
}

}  // namespace heapbeat::testing
