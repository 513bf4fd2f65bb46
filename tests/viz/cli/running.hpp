#pragma once

// What the command line's tests share.

#include <doctest/doctest.h>

#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "support/process.hpp"
#include "support/scratch_folder.hpp"

namespace heapbeat::testing {

/// `slow` keeps the only worker busy, so `ping` starts a second late.
inline constexpr std::string_view late_ping = R"(title: A late ping
script:
  - {schedule: slow, delay: 1s, takes: 2s}
  - {schedule: ping, delay: 2s}
  - say: Watch the ping.
  - expect: {heap: [slow, ping]}
)";

inline constexpr std::string_view wrong_guess = R"(script:
  - insert: [5, 3]
  - expect: {heap: [5, 3]}
)";

/// Runs `heapbeat run` on a file with this text.
struct ScenarioFile {
  ScratchFolder folder;
  std::string path = folder.path_of("my scenario.yaml");

  Finished run(std::string_view text, Command options = {}) const {
    options.insert(options.begin(), {"run", folder.write("my scenario.yaml", text)});
    return run_heapbeat(options);
  }
};

inline std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream{text};
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

inline void check_has(const std::string& text, const std::string& part) {
  CHECK_MESSAGE(text.contains(part), "`", part, "` is not in:\n", text);
}

inline void check_refused(const Finished& finished, const std::string& cause) {
  CHECK(finished.status == 2);
  CHECK(finished.out.empty());
  check_has(finished.err, cause);
}

}  // namespace heapbeat::testing
