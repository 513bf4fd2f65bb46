// The picture is drawn from events alone, so their fold must be what the executor really holds.

#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "play/simulated_player.hpp"
#include "support/playing.hpp"

namespace heapbeat::play {
namespace {

/// Compares the two whenever the queue's lock is let go.
class QueueInspector : public Listener {
 public:
  void on_event(const trace::Event& event, const trace::State& state) override {
    const bool begins_wait = trace::row_of(event.point).reporter == trace::Reporter::queue &&
                             trace::row_of(event.point).holds == trace::HoldsIs::is_timed;
    if (event.point != Point::unlock && !begins_wait) return;
    ++inspections;
    const auto inside = player->pool().inside_queue();

    std::vector<trace::TaskId> slots;
    bool tasks_agree = true;
    for (const auto& entry : inside.heap.entries()) {
      slots.push_back(static_cast<trace::TaskId>(entry.task->sequence));
      const trace::TaskState& task = state.tasks.at(slots.back());
      tasks_agree &= task.due == entry.due && task.status == entry.task->status();
    }
    CHECK(state.heap.slots == slots);
    CHECK(tasks_agree);
    CHECK(state.heap.capacity == inside.heap.capacity());
    CHECK(state.heap.key == trace::no_task);
    CHECK(state.leader == trace::TracedThread::slot_of(inside.leader));
    CHECK(state.now == sim::Runtime::now());

    std::vector<trace::Slot> waiting;
    for (const sim::SimThread* waiter : inside.available.waiters()) {
      waiting.push_back(trace::TracedThread::slot_of(waiter));
      const Nanos deadline = state.threads[waiting.back()].deadline;
      CHECK((deadline > sim::horizon ? forever : deadline) == waiter->deadline());
    }
    if (begins_wait) waiting.push_back(event.thread);  // a wait is reported just before it begins
    CHECK(state.waiting == waiting);
  }

  const SimulatedPlayer* player = nullptr;
  int inspections = 0;
};

TEST_CASE("in every case, the folded state is the executor's own after each queue operation") {
  const std::vector<std::string> names = playing::case_names();
  REQUIRE(names.size() > 40);
  for (const std::string& name : names) {
    CAPTURE(name);
    if (name == playing::overflowing_case) continue;
    const format::Scenario scenario = format::load(playing::case_text(name), name);
    QueueInspector inspector;
    SimulatedPlayer player{scenario, inspector};
    inspector.player = &player;
    CHECK(player.play().is_success());
    CHECK(inspector.inspections > 0);
  }
}

}  // namespace
}  // namespace heapbeat::play
