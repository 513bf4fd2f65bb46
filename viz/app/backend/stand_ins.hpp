#pragma once

// Dear ImGui keeps 16 bits a character, and would ruin an emoji or a rare Chinese character. So in every text that it
// is given, a 16-bit character stands in for each of those, and is drawn with the glyph of the original.

#include <string>
#include <string_view>

namespace heapbeat::app {

/// There are 6592 stand-ins. Once they have run out, a further character becomes U+FFFD.
std::string narrowed(std::string_view text);
std::string widened(std::string_view narrow);

/// The character itself, unless it is a stand-in.
char32_t original_of(char32_t code);

}  // namespace heapbeat::app
