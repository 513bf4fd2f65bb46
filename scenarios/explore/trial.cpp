#include "explore/trial.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "play/simulated_player.hpp"
#include "support/enum_names.hpp"

namespace heapbeat::explore {
namespace {

class TrialListener final : public play::ResultListener {
 public:
  explicit TrialListener(const std::function<bool()>& may_go_on) : may_go_on_{may_go_on} {}

  void on_breach() override { has_seen_breach_ = true; }
  bool wants_more() override { return !has_seen_breach_ && may_go_on_(); }

 private:
  const std::function<bool()>& may_go_on_;
  bool has_seen_breach_ = false;
};

Fault fault_of(const play::Playthrough& playthrough) {
  if (playthrough.breach) return name_of(playthrough.breach->invariant);
  const bool is_whole = playthrough.end.ending != trace::Ending::abandoned;
  const bool misses =
      playthrough.count(trace::Verdict::failed) > 0 || (is_whole && playthrough.count(trace::Verdict::unreached) > 0);
  return misses ? Fault{"expect"} : std::nullopt;
}

}  // namespace

Fault Trial::play(sim::Chooser& chooser, std::vector<format::Departure>* departures) const {
  TrialListener listener{may_go_on_};
  play::SimulatedPlayer player{scenario_, listener, {.checks_expects_anyway = counts_expects_}};
  player.obey(chooser, departures != nullptr);
  const play::Playthrough playthrough = player.play();
  if (!playthrough.limit.empty() && !playthrough.breach)
    throw std::runtime_error{"a run outgrew the limit of " + playthrough.limit + ", so no search could be complete"};
  if (departures) *departures = player.departures();
  return fault_of(playthrough);
}

std::vector<format::Departure> Trial::shrink(std::vector<format::Departure> departures, std::string_view fault) const {
  format::Scenario shorter = scenario_;
  // Try removing long stretches first, since most of a random schedule has nothing to do with the fault.
  for (std::size_t stretch = std::bit_ceil(departures.size()); stretch > 0 && may_go_on_();) {
    const std::size_t before = departures.size();
    for (std::size_t end = departures.size(); end > 0 && may_go_on_();
         end = std::min(end - std::min(end, stretch), departures.size())) {
      shorter.departures = departures;
      const auto last = shorter.departures.begin() + static_cast<std::ptrdiff_t>(end);
      shorter.departures.erase(last - static_cast<std::ptrdiff_t>(std::min(end, stretch)), last);
      TrialListener listener{may_go_on_};
      play::SimulatedPlayer player{shorter, listener, {.checks_expects_anyway = counts_expects_}};
      if (fault_of(player.play()) == fault)
        departures = shorter.departures.empty() ? shorter.departures : player.departures();
    }
    if (stretch > 1 || departures.size() >= before) stretch /= 2;
  }
  return departures;
}

}  // namespace heapbeat::explore
