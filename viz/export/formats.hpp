#pragma once

// One renderer for each export format. Each returns the bytes of a whole file.

#include <string>

#include "export/storyboard.hpp"

namespace heapbeat::exports {

std::string render_png(Storyboard& board);
std::string render_svg(Storyboard& board);
std::string render_gif(Storyboard& board);
std::string render_handout(Storyboard& board);
std::string render_worksheet(Storyboard& board);
std::string render_html(Storyboard& board);
std::string render_java(Storyboard& board);

}  // namespace heapbeat::exports
