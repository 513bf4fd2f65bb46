#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "trace/state.hpp"

namespace heapbeat::words {

/// The facts, besides the call stack, that decide which JDK frames to show.
struct JavaContext {
  Point point = Point::lock;  // the last point that the thread reported
  Repeat repeat = Repeat::once;
  bool has_failed = false;
};

/// Translates this executor's call stack into the stack trace that the JDK's would have, outermost frame first and
/// without gaps. For a call that a task's own code made, the trace begins at that call.
std::vector<std::string_view> java_stack(std::span<const Method> calls, const JavaContext& context = {});

/// The JDK's name for the method, as in "shutdownNow".
std::string_view java_name(Method method);

}  // namespace heapbeat::words
