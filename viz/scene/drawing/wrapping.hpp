#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "scene/drawing/fonts.hpp"

namespace heapbeat::scene {

/// The longest prefix of the text that is at most `width` wide at size 1.
std::string_view fitting_start(Fonts& fonts, std::string_view text, Face face, float width);

/// Takes the first line off the text. It breaks at a newline, a space or an ideograph, or anywhere if it must.
std::string_view take_line(Fonts& fonts, std::string_view& text, Face face, float width);

/// Splits the text into at most `most` lines. The last one holds all that is left, however wide.
std::vector<std::string_view> wrap(Fonts& fonts, std::string_view text, Face face, float width, std::size_t most);

}  // namespace heapbeat::scene
