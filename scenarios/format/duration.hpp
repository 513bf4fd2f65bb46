#pragma once

#include <string>
#include <string_view>

#include "heapbeat/time.hpp"

namespace heapbeat::format {

/// Parses "450ms", "1,5 s", "1min 30s", "0" or "forever" without rounding. Longer durations are clamped to `forever`.
/// Throws std::invalid_argument with a cause that is fit to show to the user.
Nanos parse_duration(std::string_view text);

/// A short text that parse_duration reads back as the same value: "0s", "450ms", "1.5s", "90s", "2min", "forever".
std::string duration_text(Nanos span);

}  // namespace heapbeat::format
