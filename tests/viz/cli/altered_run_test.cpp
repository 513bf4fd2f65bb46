// Runs that are not the one for which their text was written, and files that have nothing to play.

#include <nlohmann/json.hpp>

#include "viz/cli/running.hpp"

namespace heapbeat::testing {

TEST_CASE("a lesson's checks are not held against a run that they were not written for") {
  const Finished other = run_heapbeat({"run", "hand-over", "--without", "single_leader", "--narrate"});
  CHECK(other.status == 0);
  check_has(other.out, "not checked with that rule struck out");
  CHECK(!other.out.contains("The check on line"));
  CHECK(run_heapbeat({"run", "hand-over", "--without", "single_leader", "--expects"}).status == 1);
}

TEST_CASE_FIXTURE(ScenarioFile, "a user's own file keeps its exit status, though its text is not narrated") {
  const Finished finished = run(std::string{late_ping} + "what_if: [{at: 0s, do: [shutdown]}]", {"--narrate"});
  CHECK(finished.status == 1);
  check_has(finished.out, "FAILED heap");
  CHECK(!finished.out.contains("Watch the ping"));
}

TEST_CASE_FIXTURE(ScenarioFile, "on real threads no text of the file's is narrated") {
  const Finished finished = run(late_ping, {"--narrate", "--real-threads", "--time-scale", "1000"});
  check_has(finished.out, "main calls schedule");
  CHECK(!finished.out.contains("Watch the ping"));
}

TEST_CASE_FIXTURE(ScenarioFile, "a refusal says what was refused, and why") {
  const std::string told =
      run("script: [{schedule: A, takes: 3s}, {cancel: A}, {cancel: A}, {set: {workers: 2, max_workers: 1}}]",
          {"--narrate"})
          .out;
  check_has(told, "it is already cancelled");
  check_has(told, "setMaximumPoolSize(");
}

TEST_CASE_FIXTURE(ScenarioFile, "a key that is inserted at a later time is still that key") {
  check_has(run("{script: [{insert: [5, 7]}], what_if: [{at: 4s, do: [{insert: 3}]}]}").out, "heap: [3, 7, 5]");
}

TEST_CASE_FIXTURE(ScenarioFile, "a range that is finer than milliseconds draws across its width") {
  const auto report =
      nlohmann::json::parse(run("script: [{repeat: 20, do: [{schedule: a, delay: 100us..900us}]}]", {"--json"}).out);
  CHECK(report["runs"].front()["due"] < 300'000);
  CHECK(report["runs"].back()["due"] > 700'000);
}

TEST_CASE_FIXTURE(ScenarioFile, "run says that there is nothing to play, and which key makes a run longer") {
  check_has(run(" \n").out, "is empty");
  check_has(run("", {"--json"}).err, "is empty");
  check_has(run("title: Later").out, "has no steps");
  check_has(run("script: [{schedule: a, fixed_rate: 1s}]").out, "no `until`");
}

TEST_CASE_FIXTURE(ScenarioFile, "no command writes over its own input") {
  const std::string input = folder.write("mine.html", wrong_guess);
  for (const char* command : {"explore", "export"})
    check_refused(run_heapbeat({command, input, "-o", folder.path_of("./mine.html")}), "is the scenario itself");
  CHECK(folder.read("mine.html") == wrong_guess);
}

TEST_CASE_FIXTURE(ScenarioFile, "a worksheet is refused if a question has no true answer") {
  const auto worksheet = [&](const std::string& step) {
    const std::string text = "until: 1s\nscript: [{schedule: a, delay: 1h}, " + step + "]";
    return run_heapbeat({"export", folder.write("sheet.yaml", text), "--worksheet", "-o", folder.path_of("sheet.pdf")});
  };
  check_refused(worksheet("{ask: Why, expect: {}}"), "its expect is empty");
  check_refused(worksheet("{ask: Why, expect: {heap: []}}"), "is not true of the run");
  check_refused(worksheet("{sleep: 2s}, {ask: Why, expect: {heap: [a]}}"), "ends before the question");
  CHECK(folder.read("sheet.pdf").empty());
}

TEST_CASE_FIXTURE(ScenarioFile, "mark leaves out all that a what-if holds, and Excel can read its names") {
  const std::string assignment = folder.write("task.yaml", "{pool: {workers: 1}, expect: {reason: until, at: 11s}}");
  const std::string answer = folder.write(
      "Müller.yaml",
      "{script: [{schedule: a, fixed_rate: 1s}], what_if: [{at: 1s, do: [{set: {workers: 2}}, {sleep: 1h}]}]}");
  const Finished marked = run_heapbeat({"mark", assignment, answer, "--csv"});
  CHECK(marked.status == 0);
  CHECK(
      marked.out.starts_with("\uFEFF"
                             "file,passed,detail\n"));
}

}  // namespace heapbeat::testing
