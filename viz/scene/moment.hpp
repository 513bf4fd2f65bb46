#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format/scenario.hpp"
#include "scene/overview.hpp"
#include "trace/state.hpp"
#include "words/naming.hpp"

namespace heapbeat::trace {
class Lanes;
}

namespace heapbeat::scene {

/// The text under the picture.
struct Caption {
  enum class Tone : std::uint8_t { plain, teacher, question, right, wrong };

  /// The bytes of `text` that are the name of a task or a thread.
  struct Name {
    std::size_t begin = 0;
    std::size_t end = 0;
    int colour = 0;  // see words::task_colours
  };

  Caption() = default;

  /// The text may hold names that are marked as words::Naming marks them.
  Caption(std::string_view marked_text, Tone its_tone = Tone::plain, std::string its_heading = {});

  std::string text;
  Tone tone = Tone::plain;
  std::string heading;
  std::vector<Name> names;
};

/// A clickable answer to a question. Its key is the letter for its place in the list.
struct Choice {
  enum class Kind : std::uint8_t { entry, thread, time, word };

  Kind kind = Kind::word;
  std::uint32_t id = 0;  // a heap index, or a thread's slot
  Nanos time{};
  std::string text;
  bool includes_sibling = false;  // whether a click on the entry's sibling gives this answer too
  bool is_given = false;
};

inline std::string letter_of(std::size_t choice) { return {static_cast<char>('A' + choice)}; }

/// What stays above the caption while the steps go by: the goal, and then the latest question.
struct Pinned {
  Caption caption;
  std::string note;  // what the learner has answered
};

/// One instant of a run: a step, and how far its animation has got.
struct Moment {
  const format::Scenario& scenario;
  const Overview& overview;
  const trace::State& state;            // the state after `event`
  const trace::Event* event = nullptr;  // null before the first step
  float progress = 1;
  Nanos now{};  // what the clock shows, which may be between two events
  bool is_live = false;
  Caption caption;
  std::optional<Pinned> pinned;
  std::vector<Choice> choices;
  std::vector<std::string> offers;  // the buttons beside a takeaway; the last is the usual way on
  const trace::Lanes* lanes = nullptr;
  std::optional<Nanos> first_difference;  // when the two compared runs first differ; set once that is reached

  words::Naming naming() const { return {scenario, state, is_live}; }
  bool is(Point point) const { return event && event->point == point; }

  bool has_choice(Choice::Kind kind, std::uint32_t id) const {
    return std::ranges::any_of(choices, [&](const Choice& choice) { return choice.kind == kind && choice.id == id; });
  }

  /// `progress` with easing (smoothstep), so that animations start and stop gently.
  float eased() const { return progress * progress * (3 - 2 * progress); }
};

}  // namespace heapbeat::scene
