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

/// A clickable answer to a question. Its position in the list, counted from 1, is its keyboard shortcut.
struct Choice {
  enum class Kind : std::uint8_t { entry, thread, time, word };

  Kind kind = Kind::word;
  std::uint32_t id = 0;  // a heap index, or a thread's slot
  Nanos time{};
  std::string text;
  bool includes_sibling = false;  // whether a click on the entry's sibling gives this answer too
};

/// One instant of a run: a step, and how far its animation has got.
struct Moment {
  const format::Scenario& scenario;
  const trace::State& state;            // the state after `event`
  const trace::Event* event = nullptr;  // null before the first step
  float progress = 1;
  Nanos now{};  // what the clock shows, which may be between two events
  bool is_live = false;
  Caption caption;
  std::vector<Choice> choices;
  const trace::Lanes* lanes = nullptr;
  std::optional<Nanos> first_difference;  // when the two compared runs first differ; set once that is reached

  words::Naming naming() const { return {scenario, state, is_live}; }
  bool is(Point point) const { return event && event->point == point; }

  bool offers(Choice::Kind kind, std::uint32_t id) const {
    return std::ranges::any_of(choices, [&](const Choice& choice) { return choice.kind == kind && choice.id == id; });
  }

  /// `progress` with easing (smoothstep), so that animations start and stop gently.
  float eased() const { return progress * progress * (3 - 2 * progress); }
};

}  // namespace heapbeat::scene
