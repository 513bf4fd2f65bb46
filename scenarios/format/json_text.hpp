#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace heapbeat::format {

/// The same values in JSON, on one line. Throws a LoadError if the text is not YAML.
std::string as_json(std::string_view yaml);

/// A scenario's text as it is to be written under a new name: a .json file must hold JSON.
std::string text_for_file(std::string_view text, const std::filesystem::path& file);

}  // namespace heapbeat::format
