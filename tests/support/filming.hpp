#pragma once

// For tests that draw one panel at a step of a run, with no session.

#include <string>

#include "scene/moment.hpp"
#include "support/playing.hpp"
#include "trace/lanes.hpp"

namespace heapbeat::viewing {

/// A run, recorded with its lanes.
class Film : public play::Listener {
 public:
  /// The lanes hear no more than `most_noted` events.
  explicit Film(const std::string& text, std::uint64_t most_noted = UINT64_MAX,
                std::size_t capacity = trace::Lanes::default_capacity)
      : scenario{format::load(text, "test.yaml")}, lanes{capacity}, most_noted_{most_noted} {
    play::play(scenario, {}, *this);
  }

  void on_event(const trace::Event& event, const trace::State& state) override {
    recording.on_event(event, state);
    if (state.serial <= most_noted_) lanes.note(event, state);
  }

  bool next() {
    if (cursor.step() == cursor.last_step()) return false;
    cursor.seek(cursor.step() + 1);
    return true;
  }

  bool next(Point point) {
    while (next()) {
      if (cursor.event()->point == point) return true;
    }
    return false;
  }

  scene::Moment moment() const {
    const trace::State& state = cursor.state();
    return {.scenario = scenario,
            .overview = overview,
            .state = state,
            .event = cursor.event(),
            .now = state.now,
            .lanes = &lanes};
  }

  format::Scenario scenario;
  scene::Overview overview{scenario};
  trace::Recording recording;
  trace::Lanes lanes;
  trace::Cursor cursor{recording};

 private:
  std::uint64_t most_noted_;
};

}  // namespace heapbeat::viewing
