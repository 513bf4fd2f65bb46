#pragma once

#include "format/scenario.hpp"
#include "play/play.hpp"
#include "report/output.hpp"

namespace heapbeat::cli {

/// The runs, the ending and the checks, for a person to read.
void write_run_table(const format::Scenario& scenario, const play::Playthrough& playthrough, bool is_live,
                     report::Output& out);

}  // namespace heapbeat::cli
