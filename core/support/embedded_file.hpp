#pragma once

#include <span>
#include <string_view>

namespace heapbeat {

/// A file that cmake/embed.cmake has built into the program.
struct EmbeddedFile {
  std::string_view path;
  std::string_view text;
};

}  // namespace heapbeat
