#include <filesystem>

#include "viz/cli/running.hpp"

namespace heapbeat::testing {
namespace {

/// A caption with no wording, or with a blank that nothing fills, ends the program with status 2.
void check_narrates_all_in(const std::filesystem::path& folder) {
  REQUIRE_FALSE(std::filesystem::is_empty(folder));
  for (const auto& file : std::filesystem::directory_iterator{folder}) {
    const Finished finished = run_heapbeat({"run", file.path(), "--narrate"});
    INFO(file.path().string());
    CHECK(finished.status <= 1);
    CHECK(finished.err == std::string{});
    check_has(finished.out, "The run ");
  }
}

}  // namespace

TEST_CASE_FIXTURE(ScenarioFile, "--narrate tells each step with its time and values, then prints the table") {
  const Finished finished = run(late_ping, {"--narrate"});
  CHECK(finished.status == 0);
  std::size_t from = 0;
  for (const std::string part :
       {"0s  main calls schedule, and slow is due at 1s.", "ping (2s) is not sooner than its parent slow (1s)",
        "0s  Watch the ping.", "3s  w1 starts to run ping, 1s late", "\ntask  run"}) {
    from = finished.out.find(part, from);
    REQUIRE_MESSAGE(from != std::string::npos, "`", part, "` is missing or out of order in:\n", finished.out);
  }
}

TEST_CASE_FIXTURE(ScenarioFile, "--narrate tells why a check fails") {
  check_has(run(wrong_guess, {"--narrate"}).out, "line 3 fails. heap: expected [5, 3], actual [3, 5]");
}

TEST_CASE_FIXTURE(ScenarioFile, "--narrate folds a long stretch of idle wake-ups into a line") {
  const Finished finished = run("pool: {workers: 0}\nscript: [{schedule: a, delay: 1min}]", {"--narrate"});
  check_has(finished.out, "more times");
  CHECK(lines_of(finished.out).size() < 60);
}

TEST_CASE("every step of the conformance cases has a caption") {
  check_narrates_all_in(HEAPBEAT_SOURCE_DIR "/tests/conformance/cases");
}

TEST_CASE("every step of random scenarios has a caption") {
  const ScratchFolder folder;
  const std::string scenarios = folder.path_of("random");
  REQUIRE(run_program({HEAPBEAT_SOURCE_DIR "/tests/conformance/generate", scenarios, "100"}).status == 0);
  check_narrates_all_in(scenarios);
}

}  // namespace heapbeat::testing
