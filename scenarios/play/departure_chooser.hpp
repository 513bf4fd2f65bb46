#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "play/play.hpp"
#include "play/supervisor.hpp"
#include "sim/chooser.hpp"

namespace heapbeat::play {

/// Applies a scenario's departures (choices that differ from the default schedule), which are located by name so that
/// they survive edits. Given a `guide`, it takes that chooser's decisions instead, and records them as departures.
class DepartureChooser final : public sim::Chooser {
 public:
  DepartureChooser(Supervisor& supervisor, Listener& listener, bool stops_at_choice_points, sim::Chooser* guide);

  /// Registers a new thread. Calls must come in start order, since threads are looked up by SimThread::ordinal.
  void note_thread(trace::Slot slot);

  std::size_t choose(const sim::Place& here, std::span<const sim::Option> options) override;

  const std::vector<format::Departure>& taken() const { return taken_; }
  std::vector<format::Departure> unapplied() const;

 private:
  struct Known {
    trace::Slot slot = trace::nobody;
    std::string name;
  };

  using PlaceKey = std::tuple<std::uint32_t, std::string_view, std::string_view>;

  static PlaceKey key_of(const format::Departure& place) { return {place.occurrence, place.thread, place.at}; }

  format::Departure place_of(sim::SchedulingPoint scheduling_point, const sim::SimThread* thread);
  format::Departure with_option(format::Departure place, const sim::Option& option) const;
  std::size_t follow_scenario(const format::Departure& place, std::span<const sim::Option> options);

  Supervisor& supervisor_;
  Listener& listener_;
  bool stops_at_choice_points_;
  sim::Chooser* guide_;
  std::vector<Known> threads_;
  std::map<std::pair<std::string, std::string>, std::uint32_t> occurrences_;
  std::vector<format::Departure> taken_;
  std::multimap<PlaceKey, std::size_t> departures_by_place_;
  std::vector<bool> is_applied_;
};

}  // namespace heapbeat::play
