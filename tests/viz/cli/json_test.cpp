#include <nlohmann/json.hpp>

#include "viz/cli/running.hpp"

namespace heapbeat::testing {

using nlohmann::json;

TEST_CASE_FIXTURE(ScenarioFile, "--json prints the report and nothing else") {
  const Finished finished = run(late_ping, {"--json"});
  CHECK(finished.status == 0);
  CHECK(finished.err.empty());
  const json report = json::parse(finished.out);
  CHECK(report.at("steps").size() == 4);
  CHECK(report.at("steps").at(1).at("heap") == json::array({"slow", "ping"}));
  CHECK(report.at("runs").at(1).at("start") == 3'000'000'000);
  CHECK(report.at("tasks") == json::parse(R"({"slow": "done", "ping": "done"})"));
  CHECK(report.at("end").at("reason") == "finished");
}

TEST_CASE_FIXTURE(ScenarioFile, "--json gives a whole report and status 1 when a check fails") {
  const Finished finished = run(wrong_guess, {"--json"});
  CHECK(finished.status == 1);
  CHECK(json::parse(finished.out).at("expects").at("failed") == 1);
}

TEST_CASE_FIXTURE(ScenarioFile, "--json escapes names") {
  const Finished finished = run(R"(script: [{schedule: 'a"\é'}, {schedule: 'a"\é'}])", {"--json"});
  CHECK(json::parse(finished.out).at("runs").at(1).at("task") == R"(a"\é#2)");
}

TEST_CASE_FIXTURE(ScenarioFile, "beside --json, the transcript goes to stderr") {
  const Finished both = run(late_ping, {"--json", "--narrate"});
  CHECK(both.out == run(late_ping, {"--json"}).out);
  check_has(both.err, "Watch the ping.");
}

}  // namespace heapbeat::testing
