#pragma once

// What becomes of an exception that has no caller to go to.

#include <exception>
#include <string_view>

namespace heapbeat {

/// Writes one line to stderr, such as "heapbeat: task 3 threw: disk full".
void report_uncaught(std::string_view thrower, const std::exception_ptr& error) noexcept;

/// Calls the hook, if it is set. An exception is reported, and goes no further.
template <class Hook, class... Arguments>
void call_hook(std::string_view name, const Hook& hook, const Arguments&... arguments) {
  try {
    if (hook) hook(arguments...);
  } catch (...) {
    report_uncaught(name, std::current_exception());
  }
}

}  // namespace heapbeat
