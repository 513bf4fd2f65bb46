#pragma once

#include <concepts>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace heapbeat::words {

/// The value for one {placeholder} in a text. Braces within the value are not expanded.
struct Blank {
  Blank(std::string_view its_name, std::string_view text) : name{its_name}, value{text} {}
  Blank(std::string_view its_name, std::integral auto number) : name{its_name}, value{std::to_string(number)} {}

  std::string_view name;
  std::string value;
};

using Blanks = std::vector<Blank>;

/// All the texts in assets/wording/, keyed by `section.key`.
const std::map<std::string, std::string, std::less<>>& catalogue();

/// Looks up a text, and fills in any `blanks` given. Throws std::out_of_range for a missing key or blank: a bug.
const std::string& text(std::string_view key);
std::string text(std::string_view key, const Blanks& blanks);

/// Fills in the {placeholders} of any text, whether or not it is in the catalogue.
std::string filled(std::string_view text, const Blanks& blanks);

/// The text of `section` whose key is `name`.
const std::string& text_for(std::string_view section, std::string_view name);

}  // namespace heapbeat::words
