#include <unistd.h>

#include <chrono>
#include <cstdio>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::cli {

int export_scenario(const std::string& scenario, exports::Request request) {
  const session::Session session{lessons::as_taught(lessons::file_or_lesson(scenario)), false};
  request.from = request.from.value_or(0);

  // Progress is one line that is rewritten on a terminal, or a new line every 2 s in a log. A short job prints none.
  const bool is_terminal = isatty(STDERR_FILENO) == 1;
  const std::chrono::milliseconds interval{is_terminal ? 250 : 2000};
  Job job{Job::Pump::caller, [&] { write_export(request, exports::Viewpoint{session}); }};
  while (job.advance(interval)) {
    fmt::print(stderr, "{}{}", words::text("export.progress", {{"percent", static_cast<int>(100 * job.progress())}}),
               is_terminal ? '\r' : '\n');
  }
  job.rethrow_failure();
  if (is_terminal) std::fputs("\033[K", stderr);
  return exit_success;
}

}  // namespace heapbeat::cli
