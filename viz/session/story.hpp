#pragma once

// The story is a run told in few steps: only those that its focus is about. The steps between them are still animated.

#include <cstdint>
#include <vector>

#include "format/scenario.hpp"
#include "trace/state.hpp"

namespace heapbeat::session {

/// How far one press takes the viewer.
enum class Detail : std::uint8_t { story, line, operation, script };

/// Whether the story stops at this step. `taken` is the scenario's step that the event's thread last began.
bool is_in_story(const trace::Event& event, format::StepId taken, const format::Scenario& scenario,
                 format::Focus focus);

/// Whether something moves in the step's picture.
bool is_animated(const trace::Event& event, format::Focus focus);

/// Reads a run's events in order, from some state on, and picks out those of its story.
class StoryReader {
 public:
  StoryReader(const format::Scenario& scenario, format::Focus focus, const trace::State& state);

  bool stops_at(const trace::Event& event);

 private:
  const format::Scenario* scenario_;
  format::Focus focus_;
  std::vector<format::StepId> taken_;  // by thread
};

}  // namespace heapbeat::session
