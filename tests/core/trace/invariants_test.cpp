// The invariants that no struck-out rule breaks are shown to bite on events made by hand.

#include "trace/invariants.hpp"

#include <optional>

#include <doctest/doctest.h>

namespace heapbeat::trace {
namespace {

class ScriptedRun final : private Inspector {
 public:
  ScriptedRun() {
    report(Event{.point = Point::start_thread, .index = code(ThreadKind::worker), .other = 1});
    report(Event{.point = Point::create, .thread = 1, .index = code(Repeat::fixed_rate), .time = Nanos{5}});
  }

  std::optional<Invariant> report(const Event& event) {
    state_.apply(event);
    return kind_of(invariants_.hold_after(event, state_, *this));
  }
  std::optional<Invariant> report(Point point, std::uint32_t index = 0, Nanos time = Nanos{5}) {
    return report(Event{.point = point, .thread = 1, .index = index, .time = time});
  }
  std::optional<Invariant> rest() { return kind_of(invariants_.hold_at_rest(state_, *this, forever)); }

  std::uint32_t index_stored = 0;

 private:
  std::optional<Invariant> kind_of(bool holds) const {
    return holds ? std::nullopt : std::optional{invariants_.breach().invariant};
  }
  std::uint32_t stored_index(std::uint32_t /*slot*/) const override { return index_stored; }
  bool runs_delayed_after_shutdown() const override { return true; }
  bool runs_periodic_after_shutdown() const override { return false; }

  State state_;
  Invariants invariants_;
};

TEST_CASE("a run must not start early, overlap itself, or repeat a due time") {
  CHECK(ScriptedRun{}.report(Point::begin_run) == Invariant::never_early);
  ScriptedRun run;
  run.report(Point::clock, 0, Nanos{9});
  CHECK_FALSE(run.report(Point::begin_run));
  CHECK(run.report(Point::begin_run) == Invariant::no_overlap);
  run.report(Point::rearm);
  CHECK(run.report(Point::begin_run) == Invariant::once_per_due_time);
  run.report(Point::rearm, 0, Nanos{6});
  CHECK_FALSE(run.report(Point::begin_run));
}

TEST_CASE("a task must store the index that it was written to") {
  ScriptedRun run;
  run.index_stored = 3;
  run.report(Point::open_hole);
  run.report(Point::settle);
  CHECK(run.report(Point::unlock) == Invariant::stored_index);
}

TEST_CASE("a shut-down pool with nothing to do must have terminated") {
  ScriptedRun run;
  CHECK_FALSE(run.rest());
  run.report(Point::change_state, code(RunState::shutdown));
  CHECK(run.rest() == Invariant::terminates);
  run.report(Point::change_state, code(RunState::terminated));
  CHECK_FALSE(run.rest());
}

}  // namespace
}  // namespace heapbeat::trace
