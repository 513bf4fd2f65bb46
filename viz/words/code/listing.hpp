#pragma once

// The executor's own source, function by function, as the code pane shows it. It is cut out of the embedded headers
// by these rules, which whoever edits the executor must keep to; code_panel_test.cpp checks the result.
//
//   - A function is listed if its first statement is `Probe::enter(Method::NAME)`, with the `///` lines above it.
//   - A `Probe::did` marks the statement before it, a `Probe::will` the one after. Neither is shown.
//   - `&& Probe::keeps(Rule::NAME)` makes its line one that can be struck out, and `if (Probe::keeps(...)) {` the
//     lines of its block. The call to `Probe::keeps` is not shown.
//   - A static function that calls `Probe::keeps` is shown below the functions that call it.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "heapbeat/detail/probe.hpp"
#include "trace/points.hpp"

namespace heapbeat::words {

struct ListingLine {
  std::string text;           // as in the file, less the function's own indent
  std::vector<Point> points;  // the points whose events highlight this line
  std::optional<Rule> rule;   // the rule that this line implements, if it can be struck out
};

/// A function's source with its comment and without its probes, followed by any static helper that holds a rule.
struct Listing {
  std::string_view file;
  std::vector<ListingLine> lines;

  std::optional<std::size_t> line_of(Point point) const;
  std::optional<std::size_t> line_of(Rule rule) const;
  std::optional<std::size_t> line_with(std::string_view text) const;
};

/// The listing of `method`. That of Method::none has no lines.
const Listing& listing_of(Method method);

}  // namespace heapbeat::words
