#include "play/narration.hpp"

#include <algorithm>
#include <tuple>

#include "play/simulated_player.hpp"

namespace heapbeat::play {
namespace {

/// Whether skipping the rule matters now. With no leader to depose, or no waiter to signal, it does not.
bool would_have_acted(Rule rule, const trace::State& state) {
  if (rule == Rule::depose_leader) return state.leader != trace::nobody;
  return !state.waiting.empty() || (rule != Rule::signal_on_new_head && rule != Rule::signal_after_take);
}

class DifferenceWatch final : public Listener {
 public:
  void on_event(const trace::Event& event, const trace::State& state) override {
    if (event.point == Point::skip_rule) narration_.note(event, state);
    ++events_;
  }
  bool wants_more() override { return !may_differ(); }

  /// A run of over 100,000 events is assumed to differ, to save playing it to the end.
  bool may_differ() const { return narration_.has_differed() || events_ > 100'000; }

 private:
  Narration narration_;
  std::uint64_t events_ = 0;
};

}  // namespace

void Narration::note(const trace::Event& event, const trace::State& state) {
  has_what_if_begun_ |= event.point == Point::start_thread && event.thread_kind() == trace::ThreadKind::what_if;
  has_departed_ |=
      event.point == Point::depart || (event.point == Point::skip_rule && would_have_acted(event.rule(), state));
}

bool is_broken_run(const format::Scenario& scenario) {
  const auto meaning = [](const format::Departure& it) {
    return std::tie(it.thread, it.at, it.occurrence, it.move, it.target);
  };
  return scenario.broken && scenario.broken->without == scenario.without &&
         std::ranges::equal(scenario.broken->departures, scenario.departures, {}, meaning, meaning);
}

bool differs_from_default(const format::Scenario& scenario) {
  if (!scenario.departures.empty()) return true;
  if (scenario.without.empty()) return false;
  DifferenceWatch watch;
  SimulatedPlayer{scenario, watch}.play();
  return watch.may_differ();
}

}  // namespace heapbeat::play
