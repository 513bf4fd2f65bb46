#pragma once

#include <map>
#include <string>
#include <string_view>

namespace heapbeat::app {

/// Dear ImGui's editor keeps 16 bits a character, and would ruin an emoji or a rare Chinese character. While a text
/// is edited, each of those has a private-use character stand in for it.
class NarrowText {
 public:
  explicit NarrowText(std::string_view text = {});

  std::string widened() const;

  std::string narrow;

 private:
  std::map<std::string, std::string, std::less<>> originals_;  // by their stand-ins
};

}  // namespace heapbeat::app
