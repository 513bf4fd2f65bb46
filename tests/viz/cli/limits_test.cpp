#include <nlohmann/json.hpp>

#include "support/outsized.hpp"
#include "viz/cli/running.hpp"

namespace heapbeat::testing {
namespace {

/// The shell's line has the program as $0 and the scenario as $1.
Finished in_shell_with(const std::string& scenario, const std::string& line) {
  const ScratchFolder folder;
  return run_program({"bash", "-o", "pipefail", "-c", line, HEAPBEAT_BINARY, folder.write("a.yaml", scenario)});
}

}  // namespace

TEST_CASE_FIXTURE(ScenarioFile, "every command refuses an alias that would never end") {
  for (const auto& [text, cause] : {std::pair{std::string{outsized::alias_in_itself}, "inside what it names"},
                                    std::pair{outsized::alias_bomb(), "limit of 2000000 nodes"}}) {
    check_refused(run(text), cause);
    check_refused(run_heapbeat({"explore", path}), cause);
    check_refused(run_heapbeat({"export", path, "-o", folder.path_of("a.png")}), cause);
    check_has(run_heapbeat({"mark", "climbing-removal", path}).out, cause);
  }
}

TEST_CASE_FIXTURE(ScenarioFile, "a run that ends at a limit names it, and gives status 1") {
  constexpr auto wasteful = R"(script:
  - {repeat: 10000, do: [{schedule: job, delay: 1h}]}
  - {repeat: 30000, do: [{set: {remove_on_cancel: true}}]}
)";
  const Finished table = run(wasteful);
  CHECK(table.status == 1);
  check_has(table.out, "The run outgrew the limit of 200,000,000 entries visited.");
  const auto end = nlohmann::json::parse(run(wasteful, {"--json"}).out).at("end");
  CHECK(end.at("reason") == "limit");
  CHECK(end.at("limit") == "200,000,000 entries visited");
}

TEST_CASE("explore refuses a run that ends at a limit, rather than call its search complete") {
  check_refused(in_shell_with(outsized::empty_repeats, R"("$0" explore "$1" --budget 1h)"),
                "outgrew the limit of 20,000,000 steps");
}

TEST_CASE("a transcript stops at its limit, and the run goes on to its end") {
  const std::string talk = "script: [{repeat: 1100, do: [{say: " + std::string(100'000, 'x') + "}]}, {schedule: last}]";
  const Finished finished = in_shell_with(talk, R"("$0" run "$1" --narrate | tail -c 400)");
  CHECK(finished.status == 0);
  check_has(finished.out, "xxx\n… the transcript stops at its limit of 100 MiB");
  check_has(finished.out, "returned");
}

TEST_CASE("a million tasks run on 256 workers, in 1 GB" * doctest::skip(is_sanitized)) {
  const Finished finished =
      in_shell_with("{pool: {workers: 256}, script: [{repeat: 1000000, do: [{schedule: a, delay: 1s}]}]}",
                    R"(ulimit -v 1000000; "$0" run "$1")");
  CHECK(finished.status == 0);
  check_has(finished.out, "and 999000 more runs");
}

TEST_CASE("a lack of memory is said, and never changes a result" * doctest::skip(is_sanitized)) {
  for (const char* text : {outsized::nested_repeats, "{pool: {workers: 1024}, script: [prestart]}",
                           "script: [{schedule: a, does: [{repeat: 1900000, do: [{schedule: b}]}]}]"}) {
    check_refused(in_shell_with(text, R"(ulimit -v 200000; "$0" run "$1")"), "heapbeat: out of memory");
  }
}

TEST_CASE("a command that can start no thread says so" * doctest::skip(is_sanitized)) {
  for (const std::string command : {R"(run "$1" --real-threads)", R"(explore "$1")"}) {
    // Each thread would get a stack of the size that the first limit gives.
    check_refused(in_shell_with("script: [{schedule: a}]", R"(ulimit -S -s 1000000 -v 500000; "$0" )" + command),
                  "heapbeat: cannot start a thread");
  }
}

}  // namespace heapbeat::testing
