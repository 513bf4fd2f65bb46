#pragma once

// The words for rules, invariants, departures and searches.

#include <string>
#include <vector>

#include "explore/search.hpp"
#include "trace/invariants.hpp"
#include "words/naming.hpp"

namespace heapbeat::words {

/// What is wrong, with the run's own names.
std::string breach_text(const trace::Breach& breach, const Naming& naming);
trace::Breach breach_of(const trace::Event& broken);

std::string depart_caption(const trace::Event& event, const Naming& naming);

/// "main is about to take a lock in offer"
std::string place_text(const format::Departure& departure);

/// "w2 runs"
std::string move_text(const format::Departure& departure);

std::string progress_text(const explore::Progress& progress);

/// The verdict, then each departure, then how much was searched.
std::vector<std::string> finding_lines(const explore::SearchResult& finding);

}  // namespace heapbeat::words
