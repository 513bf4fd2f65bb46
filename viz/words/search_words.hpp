#pragma once

// The texts for broken invariants, departures from the default schedule, and searches of other schedules.

#include <string>
#include <vector>

#include "explore/search.hpp"
#include "trace/invariants.hpp"
#include "words/naming.hpp"

namespace heapbeat::words {

/// Says how an invariant was broken, naming the tasks and threads involved.
std::string breach_text(const trace::Breach& breach, const Naming& naming);
trace::Breach breach_of(const trace::Event& broken);

std::string depart_caption(const trace::Event& event, const Naming& naming);

/// Where a departure happens, as in "main is about to take a lock in offer".
std::string place_text(const format::Departure& departure);

/// What a departure does, as in "w2 runs".
std::string move_text(const format::Departure& departure);

std::string progress_text(const explore::Progress& progress);

/// The lines that report a search: the verdict, then each departure, then how much was searched.
std::vector<std::string> finding_lines(const explore::SearchResult& finding);

}  // namespace heapbeat::words
