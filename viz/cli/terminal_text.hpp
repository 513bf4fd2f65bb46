#pragma once

#include <algorithm>
#include <string>

namespace heapbeat::cli {

/// A user's text with line breaks and escape codes blanked, so that it cannot steer the terminal.
inline std::string one_line(std::string text) {
  std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
  return text;
}

}  // namespace heapbeat::cli
