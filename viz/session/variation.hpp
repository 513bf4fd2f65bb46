#pragma once

#include <string>
#include <vector>

#include "format/scenario.hpp"
#include "trace/state.hpp"

namespace heapbeat::session {

/// The one thing that differs between the two runs of a side-by-side comparison.
struct Variation : format::Difference {
  /// False for a setting that the scenario's pool would refuse.
  bool is_allowed_by(const format::Scenario& scenario) const;

  format::Scenario applied_to(format::Scenario scenario) const;

  /// The headings of the original run and of the varied one.
  std::string before(const format::Scenario& scenario) const;
  std::string after(const format::Scenario& scenario) const;
};

/// The variations to offer in the Compare dialog. Those that are seen to change nothing are left out.
std::vector<Variation> variations_of(const format::Scenario& scenario);

/// The value that a setting has in this state of a run.
std::int64_t setting_in(const trace::State& state, const format::Scenario& scenario, format::Setting::Key key);

/// A setting in Java's words, as in "corePoolSize 3".
std::string setting_heading(const format::Setting& setting);

}  // namespace heapbeat::session
