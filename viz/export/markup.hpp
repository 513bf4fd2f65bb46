#pragma once

#include <string>
#include <string_view>

#include "export/storyboard.hpp"

namespace heapbeat::exports {

/// Text that stays text in XML and HTML, in an attribute too.
std::string escaped(std::string_view text);

/// One SVG element. Text is real text, held to the width that the scene gave it, whatever font the reader has.
std::string svg_element(const scene::Shape& shape, float em);

/// The opening tag, the styles and the background.
std::string svg_opening(const Storyboard& board);

}  // namespace heapbeat::exports
