#include <chrono>

#include <nlohmann/json.hpp>

#include "viz/cli/running.hpp"

namespace heapbeat::testing {

TEST_CASE_FIXTURE(ScenarioFile, "--real-threads leaves checks unchecked and the status alone") {
  const Finished finished = run("script:\n  - schedule: a\n  - expect: {capacity: 99}\n", {"--real-threads"});
  CHECK(finished.status == 0);
  check_has(finished.out, "returned\n");
  check_has(finished.out, path + ":3:5: not checked on real threads\n");
}

TEST_CASE_FIXTURE(ScenarioFile, "--time-scale plays an hour in a tenth of a second, and reports the hour") {
  const auto began = std::chrono::steady_clock::now();
  const Finished finished =
      run("script: [{schedule: a, delay: 1h}]", {"--json", "--real-threads", "--time-scale", "36000"});
  CHECK(std::chrono::steady_clock::now() - began >= std::chrono::milliseconds{100});
  const auto report = nlohmann::json::parse(finished.out);
  CHECK(report.at("runs").at(0).at("start") >= 3'600'000'000'000);
  CHECK(report.at("end").at("reason") == "finished");
}

TEST_CASE("on real threads the transcript appears while the run goes on") {
  const ScratchFolder folder;
  const std::string file = folder.write("long.yaml", "script: [{sleep: 1h}]");
  Process heapbeat{{HEAPBEAT_BINARY, "run", file, "--narrate", "--real-threads"}};
  CHECK(eventually([&] { return heapbeat.out().contains("main calls Thread.sleep"); }));
  CHECK_FALSE(heapbeat.has_ended());
}

}  // namespace heapbeat::testing
