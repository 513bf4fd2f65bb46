#pragma once

#include "format/scenario.hpp"
#include "play/play.hpp"
#include "report/output.hpp"

namespace heapbeat::cli {

/// Writes the plain-text output of `heapbeat run`: a table of task runs, how the run ended, and the checks' results.
void write_run_table(const format::Scenario& scenario, const play::Playthrough& playthrough, bool is_live,
                     report::Output& out);

}  // namespace heapbeat::cli
