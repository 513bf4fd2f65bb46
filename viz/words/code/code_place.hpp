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
  std::vector<Method> calls;           // the call stack, outermost first; never empty
  std::optional<std::size_t> line;     // in the innermost call's listing; none if paused between two events
  std::vector<std::string_view> java;  // the matching JDK stack frames; see java_stack.hpp
  std::vector<Variable> variables;
};

/// Where the thread in `slot` is; none if outside the executor. In a heap scenario only the heap's functions count.
std::optional<CodePlace> code_place_of(const Naming& naming, trace::Slot slot);

/// The thread that the code pane follows: the one that acts in `event`, or else another that is in the executor's code.
trace::Slot thread_to_follow(const Naming& naming, const trace::Event* event);

}  // namespace heapbeat::words
