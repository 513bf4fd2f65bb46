#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "format/scenario.hpp"
#include "trace/state.hpp"
#include "words/naming.hpp"

namespace heapbeat::trace {
class Lanes;
}

namespace heapbeat::scene {

/// The text under the picture.
struct Caption {
  enum class Tone : std::uint8_t { plain, teacher, question, right, wrong };

  std::string text;
  Tone tone = Tone::plain;
  std::string heading;
};

/// Something to click in answer to a question. Its place in the list, from 1, is its key.
struct Choice {
  enum class Kind : std::uint8_t { entry, thread, time, word };

  Kind kind = Kind::word;
  std::uint32_t id = 0;  // an index, or a thread's slot
  Nanos time{};
  std::string text;
  bool includes_sibling = false;  // a click on that entry means the same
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
  std::vector<Choice> choices;
  const trace::Lanes* lanes = nullptr;
  std::optional<Nanos> first_difference;  // from the run beside this one, once it has been played

  words::Naming naming() const { return {scenario, state, is_live}; }
  bool is(Point point) const { return event && event->point == point; }

  bool offers(Choice::Kind kind, std::uint32_t id) const {
    return std::ranges::any_of(choices, [&](const Choice& choice) { return choice.kind == kind && choice.id == id; });
  }

  /// The progress of something that starts and stops gently.
  float eased() const { return progress * progress * (3 - 2 * progress); }
};

}  // namespace heapbeat::scene
