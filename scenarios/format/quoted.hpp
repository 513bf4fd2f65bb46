#pragma once

#include <string>
#include <string_view>

namespace heapbeat::format {

/// Any text as a YAML scalar that stays that text, inside brackets or outside. It is left plain when that is safe.
/// Call it as format::quoted: given a std::string, a bare `quoted` finds std::quoted.
std::string quoted(std::string_view text);

}  // namespace heapbeat::format
