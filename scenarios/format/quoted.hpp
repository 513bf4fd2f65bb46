#pragma once

#include <string>
#include <string_view>

namespace heapbeat::format {

/// Writes `text` as a YAML scalar that reads back unchanged, inside brackets or outside. Adds quotes only if needed.
/// Call it as format::quoted: given a std::string, a bare `quoted` finds std::quoted.
std::string quoted(std::string_view text);

}  // namespace heapbeat::format
