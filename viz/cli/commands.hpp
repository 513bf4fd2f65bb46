#pragma once

#include <string>
#include <vector>

#include "explore/search.hpp"
#include "export/export.hpp"
#include "play/play.hpp"
#include "report/output.hpp"

namespace heapbeat::cli {

inline constexpr int exit_success = 0;
inline constexpr int exit_failed = 1;   // the run, or a check on it, failed
inline constexpr int exit_refused = 2;  // a bad file or command line, or a system error

struct RunRequest {
  std::string scenario;
  play::Options options;
  bool json = false;
  bool narrate = false;
  std::vector<Rule> without;
};

int run(const RunRequest& request);

/// Writes the plain-text output of `heapbeat run`: a table of task runs, how the run ended, and the checks' results.
void write_run_table(const format::Scenario& scenario, const play::Playthrough& playthrough, bool is_live,
                     report::Output& out);

struct ExploreRequest {
  std::string scenario;
  explore::SearchOptions options;
  bool json = false;
  std::vector<Rule> without;
  std::string output;  // the file to save a failing run in; empty to save nothing
};

int explore(const ExploreRequest& request);

struct MarkRequest {
  std::string assignment;
  std::vector<std::string> submissions;
  bool csv = false;
};

int mark(const MarkRequest& request);

int export_scenario(const std::string& scenario, exports::Request request);

/// Writes the page, which opens on `scenario` unless that is empty.
int web(const std::string& scenario, const std::string& output);

/// Prints the file of the lesson `name`, or lists all lessons if `name` is empty.
int lessons(const std::string& name);

}  // namespace heapbeat::cli
