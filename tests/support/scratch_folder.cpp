#include "support/scratch_folder.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <system_error>

namespace heapbeat::testing {

ScratchFolder::ScratchFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "heapbeat-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::system_error{errno, std::generic_category(), pattern};
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::write(std::string_view name, std::string_view bytes) const {
  std::ofstream{path_of(name), std::ios::binary} << bytes;
  return path_of(name);
}

std::vector<std::string> ScratchFolder::names() const {
  std::vector<std::string> found;
  for (const auto& entry : std::filesystem::directory_iterator{path_}) found.push_back(entry.path().filename());
  std::ranges::sort(found);
  return found;
}

std::string ScratchFolder::read(std::string_view name) const {
  std::ostringstream bytes;
  bytes << std::ifstream{path_of(name), std::ios::binary}.rdbuf();
  return bytes.str();
}

}  // namespace heapbeat::testing
