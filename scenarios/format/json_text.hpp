#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace heapbeat::format {

/// Converts YAML to JSON on one line. Throws a LoadError if the text is not YAML.
std::string as_json(std::string_view yaml);

/// The text to save a scenario as in `file`: converted to JSON if `file` ends in .json, and otherwise unchanged.
std::string text_for_file(std::string_view text, const std::filesystem::path& file);

}  // namespace heapbeat::format
