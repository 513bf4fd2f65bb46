#include "words/assets.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace heapbeat {

std::string_view asset(std::string_view path) {
  const auto files = asset_files();
  const auto found = std::ranges::find(files, path, &EmbeddedFile::path);
  if (found == files.end()) throw std::out_of_range{"no asset " + std::string{path}};
  return found->text;
}

}  // namespace heapbeat
