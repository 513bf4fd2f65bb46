#pragma once

// Dear ImGui stores 16 bits per character, like Java's char, which cannot hold most emoji or rare Chinese characters.
// So each of those is replaced by a 16-bit stand-in, which is drawn with the glyph of the original.

#include <string>
#include <string_view>

namespace heapbeat::app {

/// `narrowed` puts stand-ins in and `widened` undoes that. Once all 6592 are taken, new characters become U+FFFD.
std::string narrowed(std::string_view text);
std::string widened(std::string_view narrow);

/// The character that a stand-in replaces; any other character is returned unchanged.
char32_t original_of(char32_t code);

}  // namespace heapbeat::app
