#pragma once

// The executor's own source, function by function, as the code pane shows it. It is cut out of the embedded headers
// by these rules, which whoever edits the executor must keep to; code_panel_test.cpp checks the result.
//
//   - A function is listed if its first statement is `Probe::enter(Method::NAME)`, with the `///` lines above it.
//   - A `Probe::did` marks the statement before it, a `Probe::will` the one after. Neither is shown.
//   - `&& Probe::keeps(Rule::NAME)` makes its line one that can be struck out, and `if (Probe::keeps(...)) {` the
//     lines of its block. The question itself is not shown.
//   - A static function that asks `Probe::keeps` is shown below the functions that call it.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "heapbeat/detail/probe.hpp"

namespace heapbeat::words {

struct ListingLine {
  std::string text;           // as in the file, less the function's own indent
  std::vector<Point> points;  // those that describe it
  std::optional<Rule> rule;   // if it can be struck out
};

/// A function with its comment, and without its probes. A function that it calls, and that holds a rule, follows it.
struct Listing {
  std::string_view file;
  std::vector<ListingLine> lines;

  std::optional<std::size_t> line_of(Point point) const;
  std::optional<std::size_t> line_of(Rule rule) const;
  std::optional<std::size_t> line_with(std::string_view text) const;
};

/// It has no lines for Method::none.
const Listing& listing_of(Method method);

}  // namespace heapbeat::words
