#include "viz/cli/running.hpp"

namespace heapbeat::testing {

TEST_CASE_FIXTURE(ScenarioFile, "a bad file is refused with its place") {
  check_refused(run("script:\n  - sleep: 5\n"), path + ":2:12: ");
  check_refused(run("script:\n  - sleep: 5\n", {"--json"}), path + ":2:12: ");
}

TEST_CASE_FIXTURE(ScenarioFile, "a missing file and a folder are refused by name") {
  check_refused(run_heapbeat({"run", path}), path);
  check_refused(run_heapbeat({"run", folder.path_of("")}), folder.path_of(""));
}

TEST_CASE_FIXTURE(ScenarioFile, "a bad command line is refused") {
  check_refused(run_heapbeat({"run"}), "SCENARIO");
  check_refused(run(late_ping, {"--jsno"}), "--jsno");
  check_refused(run(late_ping, {"--time-scale", "2"}), "--real-threads");
  for (const char* scale : {"0", "-1", "nan", "1e9"}) {
    check_refused(run(late_ping, {"--real-threads", "--time-scale", scale}), "time scale");
  }
}

TEST_CASE("--help and --version are not refusals") {
  const Finished help = run_heapbeat({"--help"});
  CHECK(help.status == 0);
  check_has(help.out, "lessons");
  const Finished version = run_heapbeat({"--version"});
  CHECK(version.status == 0);
  CHECK(version.out.starts_with("heapbeat "));
}

}  // namespace heapbeat::testing
