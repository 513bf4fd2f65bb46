// Reads each caption and thread row as a viewer would, and holds what its words claim against the folded state.

#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include <doctest/doctest.h>

#include "play/labels.hpp"
#include "support/altered_runs.hpp"
#include "words/caption.hpp"
#include "words/code/code_place.hpp"
#include "words/roles.hpp"

namespace heapbeat::words {
namespace {

using trace::no_task;
using trace::nobody;
using trace::Slot;
using trace::TaskId;

/// One sentence on screen, and the run at its step.
struct Reading {
  const playing::Step& step;
  std::string text;
  Slot speaker = nobody;  // the thread of the row, or the one that acts
  std::size_t at = 0;     // where the claim's words begin in the text

  const trace::State& state() const { return step.after; }
  const trace::ThreadState& me() const { return state().threads[speaker]; }
  Naming naming() const { return {step.scenario, state()}; }

  /// The task whose label stands last before the claim's words.
  TaskId task() const {
    TaskId named = no_task;
    std::size_t latest_end = 0;
    std::size_t longest = 0;
    for (TaskId id = 0; id < state().tasks.size(); ++id) {
      const std::string label = naming().label(id);
      const std::size_t begin = last_word(label);
      if (begin == std::string::npos || std::pair{begin + label.size(), label.size()} < std::pair{latest_end, longest})
        continue;
      std::tie(named, latest_end, longest) = std::tuple{id, begin + label.size(), label.size()};
    }
    REQUIRE_MESSAGE(named != no_task, text);
    return named;
  }

  std::size_t last_word(const std::string& word) const {
    for (std::size_t begin = text.rfind(word, at); begin != std::string::npos; begin = text.rfind(word, begin - 1)) {
      const bool is_whole = (begin == 0 || text[begin - 1] == ' ') &&
                            std::string_view{" ,."}.contains(text.substr(begin + word.size(), 1));
      if (is_whole && begin + word.size() <= at + 1) return begin;
      if (begin == 0) break;
    }
    return std::string::npos;
  }

  bool is_queued(TaskId id) const { return state().heap.key == id || std::ranges::contains(state().heap.slots, id); }
  bool is_head(TaskId id) const { return !state().heap.slots.empty() && state().heap.slots[0] == id; }
  bool is_empty() const { return state().heap.slots.empty(); }
  Nanos due(TaskId id) const { return state().tasks[id].due; }
  Nanos lateness() const { return state().now - due(step.event.task); }
  bool says(const std::string& part) const { return text.contains(part); }

  bool has_no_due_head() const { return is_empty() || due(state().heap.slots[0]) > state().now; }
  bool woke_longest_waiter() const { return step.before.waiting.front() == step.event.target(); }

  /// The due times of the two entries that a comparison names, in the sentence's order.
  std::pair<Nanos, Nanos> compared() const {
    const trace::Event& event = step.event;
    const TaskId entry = state().heap.slots[event.other];
    if (event.point == Point::compare_parent) return {due(state().heap.key), due(entry)};
    if (event.point == Point::compare_child) return {due(entry), due(state().heap.key)};
    return {due(entry), due(state().heap.slots[event.other % 2 == 1 ? event.other + 1 : event.other - 1])};
  }
};

using Claims = std::vector<std::pair<std::string_view, std::function<bool(const Reading&)>>>;

const Claims& caption_claims() {
  using R = const Reading&;
  const auto is_less = [](R r) { return r.compared().first < r.compared().second; };
  const auto is_not_less = [](R r) { return r.compared().first >= r.compared().second; };
  static const Claims all{
      // Queued, left, empty.
      {"heap is empty, so w", [](R r) { return r.is_empty(); }},
      {"queue is empty", [](R r) { return r.is_empty(); }},
      {"Nothing is queued", [](R r) { return r.is_empty(); }},
      {"a task is still queued", [](R r) { return !r.is_empty(); }},
      {" is still queued, though", [](R r) { return r.is_queued(r.step.event.task); }},
      {" is queued, but", [](R r) { return r.is_queued(r.step.event.task); }},
      {" must come out of the heap", [](R r) { return r.is_queued(r.task()); }},
      {"does not take it out of the heap", [](R r) { return r.is_queued(r.step.event.task); }},
      {"so it is removed", [](R r) { return r.is_queued(r.step.event.task); }},
      {"removes it.", [](R r) { return r.is_queued(r.step.event.task); }},
      {" at once, by its stored index", [](R r) { return r.is_queued(r.task()); }},
      {"already left the heap", [](R r) { return !r.is_queued(r.step.event.task); }},
      {"is not in the heap", [](R r) { return !r.is_queued(r.step.event.task); }},
      {" is the new head", [](R r) { return r.is_head(r.task()); }},
      {" is not the head", [](R r) { return r.is_queued(r.task()) && !r.is_head(r.task()); }},
      {"no head that is due", [](R r) { return r.has_no_due_head(); }},
      // Who leads, and who waits.
      {"nobody leads, so w", [](R r) { return r.step.before.leader == nobody; }},
      {"nobody leads, so it signals", [](R r) { return r.state().leader == nobody; }},
      {"nobody leads anyway", [](R r) { return r.state().leader == nobody; }},
      {"no leader to depose", [](R r) { return r.step.before.leader == nobody; }},
      {" already leads", [](R r) { return r.text.starts_with(r.naming().thread(r.state().leader) + " "); }},
      {" stays the leader", [](R r) { return r.says(r.naming().thread(r.state().leader) + " stays"); }},
      {" is deposed.",
       [](R r) { return r.step.event.point != Point::new_head || r.step.before.leader == r.step.event.target(); }},
      {"becomes leader",
       [](R r) { return r.state().leader == r.speaker && r.me().deadline == r.due(r.step.event.task); }},
      {"stops being the leader", [](R r) { return r.step.before.leader == r.speaker && r.state().leader == nobody; }},
      {"nobody is waiting", [](R r) { return r.step.before.waiting.empty(); }},
      {"because it has waited longest", [](R r) { return r.woke_longest_waiter(); }},
      {"wakes to watch the head", [](R r) { return r.woke_longest_waiter() && !r.is_empty(); }},
      {"another has waited longer", [](R r) { return !r.woke_longest_waiter(); }},
      {"with no timer", [](R r) { return r.me().deadline == forever; }},
      {"less than the head's delay", [](R r) { return r.me().deadline < r.due(r.state().heap.slots[0]); }},
      // Late, or on time.
      {", is due now", [](R r) { return r.is_head(r.step.event.task) && r.lateness() == Nanos{}; }},
      {" ago, so", [](R r) { return r.says("due " + r.naming().time(r.lateness()) + " ago"); }},
      {", on time", [](R r) { return r.lateness() == Nanos{}; }},
      {" late: it was due", [](R r) { return r.says(", " + r.naming().time(r.lateness()) + " late"); }},
      // The order of two entries.
      {" is sooner than", is_less},
      {" is smaller than", is_less},
      {" is not sooner than", is_not_less},
      {" is not smaller than", is_not_less},
      {" ties with its", [](R r) { return r.compared().first == r.compared().second; }},
      {"wrongly put before", [](R r) { return std::max(r.compared().first, r.compared().second) > max_delay; }},
      // Futures and the pool.
      {"its future stays pending.", [](R r) { return r.state().tasks[r.step.event.task].status == Status::pending; }},
      {" is cancelled, ", [](R r) { return r.state().tasks[r.task()].status == Status::cancelled; }},
      {"so its future is done", [](R r) { return r.state().tasks[r.step.event.task].status == Status::done; }},
      {"sees a running pool", [](R r) { return r.state().pool == RunState::running; }},
      {"sees an empty queue", [](R r) { return r.is_empty(); }},
      {"has been shut down since", [](R r) { return r.state().pool != RunState::running; }},
      {"pool has terminated", [](R r) { return r.state().pool == RunState::terminated; }},
      {"The pool is shut down", [](R r) { return r.state().pool != RunState::running; }},
      {"nothing more can happen",
       [](R r) { return r.state().leader == nobody && std::ranges::none_of(r.state().threads, play::has_timer); }},
  };
  return all;
}

const Claims& row_claims() {
  using R = const Reading&;
  const auto sleeps_until = [](R r) { return r.me().is_waiting() && r.says(r.naming().time(r.me().deadline)); };
  static const Claims all{
      {" has left", [](R r) { return !r.is_queued(r.task()); }},
      {" is no longer the head", [](R r) { return r.is_queued(r.task()) && !r.is_head(r.task()); }},
      {" is due", [](R r) { return r.is_head(r.task()) && r.due(r.task()) == r.me().deadline; }},
      {"awaits a signal", [](R r) { return std::ranges::count(r.state().waiting, r.speaker) == 1; }},
      {"on its old timer", [=](R r) { return sleeps_until(r) && r.state().leader != r.speaker; }},
      {", or a signal", sleeps_until},
      {"holds the lock", [](R r) { return r.state().lock_owner == r.speaker; }},
      {"needs the lock", [](R r) { return r.state().lock_owner != r.speaker && !r.me().is_waiting(); }},
  };
  return all;
}

/// Notes each claim that is made, and the first sentence for which it is false.
struct Audit {
  std::set<std::string_view> made;
  std::set<std::string_view> false_ones;

  void read(Reading reading, const Claims& claims) {
    for (const auto& [words, holds] : claims) {
      reading.at = reading.text.find(words);
      if (reading.at == std::string::npos) continue;
      made.insert(words);
      if (!holds(reading) && false_ones.insert(words).second)
        FAIL_CHECK(std::string{words}, " is false in: ", reading.text);
    }
  }
};

TEST_CASE("what captions and thread rows claim is true, under every rule and on other schedules") {
  Audit audit;
  const FailureNotes no_notes;
  playing::at_each_altered_step([&](const playing::Step& step) {
    const Naming naming{step.scenario, step.after};
    const Point point = step.event.point;
    if (point != Point::say && point != Point::ask && point != Point::check)
      audit.read({step, caption(step.event, naming, no_notes), step.event.thread}, caption_claims());
    if (step.scenario.is_heap_only) return;
    for (const Slot slot : threads_in_order(step.after))
      audit.read({step, reason_for_role(naming, slot, step.after.now), slot}, row_claims());
  });
  // A claim that is never made has been reworded, and no longer tests anything.
  for (const Claims* claims : {&caption_claims(), &row_claims()}) {
    for (const auto& claim : *claims) CHECK_MESSAGE(audit.made.contains(claim.first), std::string{claim.first});
  }
}

TEST_CASE("a thread that is held up is in the same method in the caption and the code pane") {
  int departures = 0;
  playing::at_each_altered_step([&](const playing::Step& step) {
    const Method method = trace::innermost(step.event.path);
    if (step.event.point != Point::depart || !step.event.holds || method == Method::none) return;
    const auto place = code_place_of({step.scenario, step.after}, step.event.thread);
    departures += 1;
    REQUIRE((place && place->calls.back() == method));
  });
  CHECK(departures > 1000);
}

TEST_CASE("the worst lateness is never less than the head is overdue") {
  playing::at_each_altered_step([&](const playing::Step& step) {
    const trace::State& state = step.after;
    if (step.event.point != Point::clock || state.heap.slots.empty()) return;
    REQUIRE(state.counts.worst_lateness >= state.now - state.tasks[state.heap.slots[0]].due);
  });
}

}  // namespace
}  // namespace heapbeat::words
