#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "trace/state.hpp"
#include "words/naming.hpp"

namespace heapbeat::words {

struct Variable {
  std::string_view name;  // as the source spells it
  std::string value;
};

/// Where a thread is in the executor's source.
struct CodePlace {
  std::vector<Method> calls;           // the outermost first; never empty
  std::optional<std::size_t> line;     // in the listing of the innermost; none if the thread is held up between reports
  std::vector<std::string_view> java;  // see java_stack.hpp
  std::vector<Variable> variables;
};

/// None while the thread is in its script. In a heap scenario only the heap's own functions count.
std::optional<CodePlace> code_place_of(const Naming& naming, trace::Slot slot);

/// The thread whose code best explains the step: the one that acts, or else one that has a place.
trace::Slot thread_to_follow(const Naming& naming, const trace::Event* event);

}  // namespace heapbeat::words
