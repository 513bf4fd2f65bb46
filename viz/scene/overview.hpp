#pragma once

#include <cstddef>
#include <cstdint>

#include "format/scenario.hpp"
#include "words/code/program.hpp"

namespace heapbeat::scene {

/// What a trial of the first few thousand events shows of a run. That is all of any lesson.
struct Survey {
  bool is_whole = false;  // the trial reached the end of the run
  format::Focus focus = format::Focus::heap;
  std::uint32_t peak_size = 0;    // of the heap
  std::size_t key_length = 3;     // in characters, of the longest key that is not outsized
  std::size_t workers = 1;        // the most that are alive at once
  std::size_t threads = 1;        // the same, with the scripts
  bool has_busy_clients = false;  // a script blocks in a call, or runs a task itself
  bool has_questions = false;
  bool has_extractions = false;
  Nanos horizon{};         // the time up to which things happen or are soon due; 0 unless `is_whole`
  std::size_t digest = 0;  // differs between two runs that do different things

  void make_room_for(const Survey& other);
};

Survey survey_of(const format::Scenario& scenario);

/// All that the picture knows of a run before its first step. The layout depends on this and not on the moment, so
/// that it stays still.
struct Overview : Survey {
  explicit Overview(const format::Scenario& scenario);

  words::Program program;
  std::size_t widest_line = 0;  // of the program's first lines, in characters and without comments
};

}  // namespace heapbeat::scene
