#pragma once

#include <string>
#include <string_view>

#include "export/storyboard.hpp"

namespace heapbeat::exports {

/// Escapes `text` for XML and HTML, attribute values included.
std::string escaped(std::string_view text);

/// One shape as an SVG element. Text stays selectable, and is fitted to its width in the scene whatever the font.
std::string svg_element(const scene::Shape& shape, float em);

/// The start of an SVG picture: the opening tag, the styles and the background.
std::string svg_opening(Pixels size, const scene::Theme& theme);

}  // namespace heapbeat::exports
