#pragma once

#include <algorithm>
#include <string>

namespace heapbeat::cli {

/// Replaces control characters, line breaks included, with spaces, so that a user's text cannot control the terminal.
inline std::string one_line(std::string text) {
  std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
  // U+0080 to U+009F are control characters too, and one of them begins an escape code.
  for (std::size_t at = text.find('\xC2'); at != std::string::npos; at = text.find('\xC2', at + 1)) {
    if (const auto next = static_cast<unsigned char>(text[at + 1]); next >= 0x80 && next < 0xA0)
      text.replace(at, 2, " ");
  }
  return text;
}

}  // namespace heapbeat::cli
