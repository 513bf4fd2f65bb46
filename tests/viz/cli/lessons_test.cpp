#include "viz/cli/running.hpp"

namespace heapbeat::testing {

TEST_CASE_FIXTURE(ScenarioFile, "every listed lesson passes, by name and as the file that `lessons NAME` prints") {
  const Finished list = run_heapbeat({"lessons"});
  CHECK(list.status == 0);
  check_has(list.out, "\nleader-and-followers ");
  for (const std::string& line : lines_of(list.out)) {
    INFO(line);
    const std::string name = line.substr(0, line.find(' '));
    const Finished by_name = run_heapbeat({"run", name, "--json"});
    CHECK(by_name.status == 0);
    CHECK(run(run_heapbeat({"lessons", name}).out, {"--json"}).out == by_name.out);
  }
}

TEST_CASE("an unknown lesson is refused, with the way to find one") {
  check_refused(run_heapbeat({"lessons", "no-such-lesson"}), "`heapbeat lessons` lists them");
}

}  // namespace heapbeat::testing
