#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "format/scenario.hpp"

namespace heapbeat::session {

/// The one thing that is changed for a run side by side.
struct Variation {
  std::optional<format::Setting> setting;  // with none, fixed rates and fixed delays change places

  format::Scenario applied_to(format::Scenario scenario) const;

  /// What the two sides are headed with.
  std::string before(const format::Scenario& scenario) const;
  std::string after(const format::Scenario& scenario) const;
};

/// Those that the scenario allows.
std::vector<Variation> variations_of(const format::Scenario& scenario);

}  // namespace heapbeat::session
