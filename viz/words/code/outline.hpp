#pragma once

// The executor's operations as pseudocode. assets/wording/outline.yaml has the text, and says how it is marked up.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "words/naming.hpp"

namespace heapbeat::words {

struct OutlineLine {
  std::string text;
  std::vector<std::string> tags;  // the points and methods that light it up
  std::optional<Rule> rule;
};

struct Outline {
  std::string title;
  std::vector<OutlineLine> lines;
};

/// An outline, and the line of it that a thread is at.
struct OutlinePlace {
  const Outline* outline = nullptr;
  std::optional<std::size_t> line;
};

/// Null for a method that has none.
const Outline* outline_of(Method method);

/// An outline that has a line for the rule.
const Outline& outline_with(Rule rule);

/// The innermost outline that has a line for what the thread last did; the heap's own only if `enters_heap`.
OutlinePlace outline_place_of(const Naming& naming, trace::Slot slot, bool enters_heap);

}  // namespace heapbeat::words
