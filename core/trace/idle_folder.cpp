#include "trace/idle_folder.hpp"

namespace heapbeat::trace {

void IdleFolder::take(const Event& event) {
  if (idler_ != nobody) {
    if (held_.size() < most_held && continues_loop(event)) {
      held_.push_back(event);
      if (event.point == Point::stay_last) end_loop();
      return;
    }
    end_stretch();
  }
  if (event.point == Point::stay_last) idler_ = event.thread;
  next_(event);
}

bool IdleFolder::continues_loop(const Event& event) const {
  switch (event.point) {
    case Point::clock:
    case Point::quiet: return true;
    case Point::time_out: return event.target() == idler_;
    case Point::signal_successor: return event.thread == idler_ && event.target() == nobody;
    case Point::lock:
    case Point::unlock:
    case Point::wait_for_timeout:
    case Point::wait_ended:
    case Point::give_up:
    case Point::stay_last: return event.thread == idler_;
    default: return false;
  }
}

void IdleFolder::end_loop() {
  for (Event& event : held_) {
    has_slept_ |= event.point == Point::wait_for_timeout;
    event.is_step = false;
    event.closes = Grain::none;
    next_(event);
  }
  held_.clear();
  ++loops_;
}

void IdleFolder::end_stretch() {
  if (loops_ > 0) {
    next_(Event{.point = Point::idle_stretch,
                .holds = has_slept_,
                .is_step = true,
                .closes = Grain::operation,
                .thread = idler_,
                .index = loops_});
  }
  for (const Event& event : held_) next_(event);
  held_.clear();
  idler_ = nobody;
  loops_ = 0;
  has_slept_ = false;
}

}  // namespace heapbeat::trace
