#include <csignal>

#include "viz/cli/running.hpp"

namespace heapbeat::testing {
namespace {

/// The shell's line has the program as $0, and as $1 a scenario whose transcript is far longer than a pipe holds.
Finished in_shell(const std::string& line) {
  const ScratchFolder folder;
  const std::string file =
      folder.write("long.yaml", "title: Long\nuntil: 1d\nscript: [{schedule: a, fixed_rate: 1ms}]");
  return run_program({"bash", "-o", "pipefail", "-c", line, HEAPBEAT_BINARY, file});
}

}  // namespace

TEST_CASE("a closed pipe ends the program quietly") {
  const Finished finished = in_shell(R"(env --default-signal=PIPE "$0" run "$1" --narrate | head -n 1)");
  CHECK(finished.status == 128 + SIGPIPE);
  CHECK(finished.out == "Long\n");
  CHECK(finished.err.empty());
}

TEST_CASE("where SIGPIPE is ignored, a closed pipe still ends the run") {
  const Finished finished = in_shell(R"(env --ignore-signal=PIPE "$0" run "$1" --narrate | head -n 1)");
  CHECK(finished.status == 2);
  check_has(finished.err, "cannot write the output");
}

TEST_CASE("every command that prints reports a pipe that is closed from the start") {
  for (const std::string command : {"run heap-only", "run heap-only --json", "explore heap-only", "lessons",
                                    R"(mark climbing-removal "$1.missing" --csv)"}) {
    const std::string closed_pipe = R"(exec 3> >(:); wait $!; env --ignore-signal=PIPE "$0" >&3 )";
    check_refused(in_shell(closed_pipe + command), "cannot write the output: Broken pipe");
  }
}

TEST_CASE("a file that does not fit is reported, and the old one stays") {
  for (const std::string command : {"export heap-only", "explore --without depose_leader depose-leader"}) {
    const ScratchFolder folder;
    const Finished finished =
        in_shell(R"(prlimit --fsize=100 "$0" )" + command + " -o " + folder.write("a.svg", "old") + " 2>&1 | cat");
    CHECK(finished.status == 2);
    check_has(finished.out, "a.svg: File too large");
    CHECK(folder.read("a.svg") == "old");
    CHECK(folder.names().size() == 1);
  }
}

TEST_CASE("a full disk is reported") {
  check_refused(in_shell(R"("$0" run heap-only --json >/dev/full)"), "cannot write the output");
  check_refused(in_shell(R"("$0" lessons >/dev/full)"), "cannot write the output");
}

}  // namespace heapbeat::testing
