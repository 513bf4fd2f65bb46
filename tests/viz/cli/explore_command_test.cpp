#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "support/process.hpp"

namespace heapbeat::testing {
namespace {

TEST_CASE("explore saves a failing run, which run replays and narrates") {
  const ScratchFolder folder;
  const std::string saved = folder.path_of("failing.yaml");
  const Finished search =
      run_heapbeat({"explore", "--without", "recheck_after_offer", "recheck-after-offer", "--json", "-o", saved});
  CHECK(search.status == 1);
  const auto report = nlohmann::json::parse(search.out);
  CHECK(report["verdict"] == "failed");
  CHECK(report["invariant"] == "shutdown_policy");
  CHECK((report["schedules"] > 1 && report["operations"] > report["schedules"] && report["seconds"].is_number()));

  const Finished replay = run_heapbeat({"run", saved, "--narrate"});
  CHECK(replay.status == 1);
  for (const char* part : {"Another order of threads", "Struck out", "BROKEN invariant shutdown_policy"}) {
    CHECK(replay.out.contains(part));
  }
}

TEST_CASE("the other two verdicts exit with 0") {
  const auto verdict_of = [](const Command& arguments) {
    const Finished search = run_heapbeat(arguments);
    CHECK(search.status == 0);
    return nlohmann::json::parse(search.out)["verdict"];
  };
  CHECK(verdict_of({"explore", "heap-only", "--json"}) == "complete");
  CHECK(verdict_of({"explore", "zero-workers", "--json", "--budget", "1ms"}) == "budget_spent");
}

TEST_CASE("run strikes out rules too, and an unknown rule or budget is refused") {
  const Finished broken = run_heapbeat({"run", "depose-leader", "--without", "depose_leader", "--json"});
  CHECK(broken.status == 1);
  CHECK(nlohmann::json::parse(broken.out)["end"]["invariant"] == "head_is_watched");
  const Finished unknown = run_heapbeat({"run", "depose-leader", "--without", "gravity"});
  CHECK(unknown.status == 2);
  CHECK(unknown.err.contains("single_leader"));
  CHECK(run_heapbeat({"explore", "depose-leader", "--budget", "5"}).status == 2);
}

}  // namespace
}  // namespace heapbeat::testing
