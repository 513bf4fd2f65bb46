#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/widgets.hpp"
#include "support/platform.hpp"

namespace heapbeat::app {

/// A field for a path, above a list of the folders and scenario files in one folder. A browser has no folders to show:
/// there the field takes a name, and what is written to it is downloaded.
class FilePicker {
 public:
  static constexpr float dialog_height = is_in_browser ? 0 : 33;

  FilePicker(const std::filesystem::path& folder, std::string name);

  /// Draws the picker. Returns the file's path in the frame in which the user chooses one.
  std::optional<std::filesystem::path> draw(Widgets& widgets, const std::string& button);

 private:
  struct Item {
    bool is_file = false;
    std::string name;

    auto operator<=>(const Item&) const = default;
  };

  void enter(const std::filesystem::path& folder);
  std::optional<std::filesystem::path> choose(const std::string& name);

  std::filesystem::path folder_;
  std::vector<Item> items_;
  std::string typed_;
  bool wants_keyboard_ = true;
};

}  // namespace heapbeat::app
