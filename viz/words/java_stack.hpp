#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "trace/state.hpp"

namespace heapbeat::words {

/// What a path through the executor depends on, besides its methods.
struct JavaContext {
  Point point = Point::lock;  // the last that the thread reported
  Repeat repeat = Repeat::once;
  bool has_failed = false;
};

/// The frames that a stack trace of the JDK's executor has at the same place, outermost first and with none left out
/// between them. Inside a task's own code they begin at the call that the task made.
std::vector<std::string_view> java_stack(std::span<const Method> calls, const JavaContext& context = {});

}  // namespace heapbeat::words
