#pragma once

#include <cstdint>
#include <optional>

#include "trace/cursor.hpp"

namespace heapbeat::session {

/// Searches the recorded events after a cursor without moving it. It gives up after 500,000 events.
class Lookahead {
 public:
  explicit Lookahead(const trace::Cursor& cursor)
      : reader_{cursor.recording()},
        position_{cursor.position()},
        last_{position_.events + 500'000},
        now_{cursor.state().now} {}

  template <class Wanted>
  std::optional<trace::Event> find(Wanted is_wanted) {
    while (const trace::Event* event = position_.events < last_ ? reader_.at(position_.events) : nullptr) {
      ++position_.events;
      position_.steps += event->is_step;
      if (event->point == Point::clock) now_ = event->time;
      if (is_wanted(*event)) return *event;
    }
    return std::nullopt;
  }

  std::optional<trace::Event> next(Point point) {
    return find([&](const trace::Event& event) { return event.point == point; });
  }
  std::optional<trace::Event> next_step() {
    return find([](const trace::Event& event) { return event.is_step; });
  }

  // The clock and the step number just after the last event that was read.
  Nanos now() const { return now_; }
  std::uint64_t step() const { return position_.steps; }

 private:
  trace::EventReader reader_;
  trace::Position position_;
  std::uint64_t last_;
  Nanos now_;
};

}  // namespace heapbeat::session
