#pragma once

#include <optional>
#include <string>
#include <vector>

#include "format/scenario.hpp"

namespace heapbeat::session {

/// The one thing that differs between the two runs of a side-by-side comparison.
struct Variation {
  // If neither `setting` nor `rule` is set, fixed-rate tasks become fixed-delay tasks and vice versa.
  std::optional<format::Setting> setting;
  std::optional<Rule> rule;  // a rule to strike out, or to restore if the scenario strikes it out

  /// False for a setting that the scenario's pool would refuse.
  bool is_allowed_by(const format::Scenario& scenario) const;

  format::Scenario applied_to(format::Scenario scenario) const;

  /// The headings of the original run and of the varied one.
  std::string before(const format::Scenario& scenario) const;
  std::string after(const format::Scenario& scenario) const;
};

/// The variations to offer in the Compare dialog for this scenario.
std::vector<Variation> variations_of(const format::Scenario& scenario);

}  // namespace heapbeat::session
