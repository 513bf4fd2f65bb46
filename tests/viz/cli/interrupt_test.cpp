#include <csignal>
#include <fstream>

#include "support/outsized.hpp"
#include "viz/cli/running.hpp"

namespace heapbeat::testing {
namespace {

bool catches_ctrl_c(const Process& process) {
  std::ifstream status{"/proc/" + std::to_string(process.id()) + "/status"};
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("SigCgt:")) return (std::stoull(line.substr(7), nullptr, 16) >> (SIGINT - 1) & 1U) != 0;
  }
  return false;
}

}  // namespace

TEST_CASE("Ctrl-C ends a run at once and quietly, simulated or on real threads") {
  const ScratchFolder folder;
  const std::string busy = folder.write("busy.yaml", outsized::tiny_period);
  const std::string asleep = folder.write("asleep.yaml", "script: [{schedule: a, takes: 1h, ignores_interrupt: true}]");
  for (const Command& command : {Command{HEAPBEAT_BINARY, "run", busy, "--narrate"},
                                 Command{HEAPBEAT_BINARY, "run", asleep, "--narrate", "--real-threads"}}) {
    Process heapbeat{command};
    REQUIRE(eventually([&] { return heapbeat.out().contains("w1"); }));
    const Finished finished = heapbeat.interrupt();
    CHECK(finished.status == 128 + SIGINT);
    CHECK(finished.err.empty());
  }
}

TEST_CASE("Ctrl-C ends a search, which still says how far it came") {
  const ScratchFolder folder;
  const std::string file = folder.write("wide.yaml", "{pool: {workers: 8}, script: [{repeat: 50, do: [schedule: a]}]}");
  Process heapbeat{{HEAPBEAT_BINARY, "explore", file, "--budget", "1h", "-o", folder.path_of("failing.yaml")}};
  REQUIRE(eventually([&] { return catches_ctrl_c(heapbeat); }));
  const Finished finished = heapbeat.interrupt();
  CHECK(finished.status == 0);
  check_has(finished.out, "budget_spent");
  CHECK(folder.names() == std::vector<std::string>{"wide.yaml"});
}

TEST_CASE("Ctrl-C during an export leaves the old file and nothing else") {
  const ScratchFolder folder;
  const std::string file = folder.write("long.yaml", outsized::tiny_period);
  Process heapbeat{
      {HEAPBEAT_BINARY, "export", file, "--to", "299", "--size", "1920x1920", "-o", folder.write("old.gif", "old")}};
  REQUIRE(eventually([&] { return heapbeat.err().contains("exporting"); }));
  CHECK(heapbeat.interrupt().status == 128 + SIGINT);
  CHECK(folder.read("old.gif") == "old");
  CHECK(folder.names() == std::vector<std::string>{"long.yaml", "old.gif"});
}

}  // namespace heapbeat::testing
