#include "scene/drawing/fonts.hpp"

namespace heapbeat::scene {

// These are the files that cmake/page/subset-fonts puts into the page.
std::vector<Fonts::File> Fonts::files_for(Face face, char32_t code) {
  constexpr std::array paths{"/fonts/regular", "/fonts/bold", "/fonts/mono"};
  return {{code < ascii_count ? paths[static_cast<int>(face)] : "/fonts/chinese"}};
}

}  // namespace heapbeat::scene
