#pragma once

#include <optional>
#include <string>
#include <vector>

#include "format/scenario.hpp"

namespace heapbeat::session {

/// The one thing that is changed for a run side by side.
struct Variation {
  // With neither, fixed rates and fixed delays change places.
  std::optional<format::Setting> setting;
  std::optional<Rule> rule;  // it is struck out, or put back

  /// False for a setting that the scenario's pool would refuse.
  bool is_allowed_by(const format::Scenario& scenario) const;

  format::Scenario applied_to(format::Scenario scenario) const;

  /// What the two sides are headed with.
  std::string before(const format::Scenario& scenario) const;
  std::string after(const format::Scenario& scenario) const;
};

/// Those that the scenario allows.
std::vector<Variation> variations_of(const format::Scenario& scenario);

}  // namespace heapbeat::session
