#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "session/run.hpp"
#include "session/story.hpp"
#include "trace/cursor.hpp"

namespace heapbeat::session {

/// Aligns two runs on one clock, in "beats". At each beat the run whose next step is earlier advances; on a tie, both.
/// A scenario's `say`, `ask` and check steps are skipped, because they were written for only one of the runs.
class Pairing {
 public:
  struct Beat {
    std::array<std::uint64_t, 2> steps{};
    Nanos now{};
    bool is_in_story = true;  // of either run
  };

  Pairing(const Run& left, const Run& right)
      : sides_{SideReader{trace::EventReader{left.recording()}, {left.scenario(), left.overview().focus, {}}},
               SideReader{trace::EventReader{right.recording()}, {right.scenario(), left.overview().focus, {}}}} {}

  /// Adds beats for newly recorded steps, a limited number per call so that the frame is not delayed.
  void extend();

  const std::vector<Beat>& beats() const { return beats_; }
  bool is_complete() const { return sides_[0].has_ended && sides_[1].has_ended; }
  std::uint64_t end_of_setup() const { return end_of_setup_; }
  std::optional<std::uint64_t> first_difference() const { return first_difference_; }

  /// The first beat at which the left run has got to this step.
  std::uint64_t beat_of(std::uint64_t left_step) const;

 private:
  struct SideReader {
    trace::EventReader reader;
    StoryReader story;
    bool is_next_in_story = false;
    trace::Position read;
    Nanos now{};
    std::optional<trace::Event> next;
    bool has_ended = false;

    /// Reads ahead to the run's next step. Returns false if that step has not been recorded yet.
    bool look_ahead();
  };

  void add_beat();

  std::array<SideReader, 2> sides_;
  std::vector<Beat> beats_{Beat{}};
  std::uint64_t end_of_setup_ = 0;
  std::optional<std::uint64_t> first_difference_;
};

}  // namespace heapbeat::session
