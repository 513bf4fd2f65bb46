#pragma once

#include <string>

#include "play/play.hpp"

namespace heapbeat::cli {

inline constexpr int exit_success = 0;
inline constexpr int exit_failed = 1;   // the run, or a check on it
inline constexpr int exit_refused = 2;  // the file, the command line or the machine

struct RunRequest {
  std::string scenario;
  play::Options options;
  bool json = false;
  bool narrate = false;
};

int run(const RunRequest& request);

/// All of them if the name is empty.
int lessons(const std::string& name);

}  // namespace heapbeat::cli
