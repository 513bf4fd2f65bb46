#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "format/scenario.hpp"
#include "sim/chooser.hpp"

namespace heapbeat::explore {

/// What went wrong in a run: the name of an invariant, or "expect".
using Fault = std::optional<std::string_view>;

/// Plays one scenario under one schedule after another.
class Trial {
 public:
  /// A run is abandoned once `may_go_on` returns false, which is not in itself a fault.
  Trial(const format::Scenario& scenario, bool counts_expects, std::function<bool()> may_go_on)
      : scenario_{scenario}, counts_expects_{counts_expects}, may_go_on_{std::move(may_go_on)} {}

  /// Plays one schedule. If `departures` is given, it receives the chooser's departures from the default schedule.
  Fault play(sim::Chooser& chooser, std::vector<format::Departure>* departures = nullptr) const;

  /// Minimises a failing schedule: removes each departure without which the same fault still occurs.
  std::vector<format::Departure> shrink(std::vector<format::Departure> departures, std::string_view fault) const;

 private:
  const format::Scenario& scenario_;
  bool counts_expects_;
  std::function<bool()> may_go_on_;
};

}  // namespace heapbeat::explore
