#pragma once

#include <string>

#include "format/scenario.hpp"
#include "trace/state.hpp"
#include "words/naming.hpp"

namespace heapbeat::scene {

/// The text under the picture.
struct Caption {
  enum class Tone : std::uint8_t { plain, teacher, question, right, wrong };

  std::string text;
  Tone tone = Tone::plain;
  std::string heading;
};

/// One instant of a run: a step, and how far its animation has got.
struct Moment {
  const format::Scenario& scenario;
  const trace::State& state;            // with the event applied
  const trace::Event* event = nullptr;  // null before the first step
  float progress = 1;
  Nanos now{};  // what the clock shows, which may be between two events
  bool is_live = false;
  Caption caption;

  words::Naming naming() const { return {scenario, state, is_live}; }
  bool is(Point point) const { return event && event->point == point; }

  /// The progress of something that starts and stops gently.
  float eased() const { return progress * progress * (3 - 2 * progress); }
};

}  // namespace heapbeat::scene
