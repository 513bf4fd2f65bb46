#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace heapbeat::testing {

/// A new, empty folder that goes with everything in it.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  std::string path_of(std::string_view name) const { return path_ / name; }

  /// Returns the file's path.
  std::string write(std::string_view name, std::string_view bytes) const;

  /// Of what lies directly in it, hidden or not, in order.
  std::vector<std::string> names() const;

  /// Empty if there is no such file.
  std::string read(std::string_view name) const;

 private:
  std::filesystem::path path_;
};

}  // namespace heapbeat::testing
