#pragma once

// Edits a scenario's text rather than writing it anew, so that its comments and layout survive.

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "format/scenario.hpp"
#include "heapbeat/time.hpp"

namespace heapbeat::format {

/// Adds `{at: AT, turn: TURN, do: [FLOW_STEP]}` as the last `what_if` entry, and keeps all other text byte for byte
/// (but UTF-16 comes back as UTF-8). JSON stays JSON. Throws a LoadError if the text is not a scenario's map.
std::string with_what_if(std::string_view text, Nanos at, std::uint32_t turn, std::string_view flow_step);

/// These two set or replace `without` and `departures`, or remove the key if there is nothing to list.
/// Like with_what_if, they keep all other text, and throw if it is not a scenario's map.
std::string with_rules(std::string_view text, RuleSet without);
std::string with_departures(std::string_view text, std::span<const Departure> departures);

/// Converts YAML to JSON on one line. Throws a LoadError if the text is not YAML.
std::string as_json(std::string_view yaml);

/// The text to save a scenario as in `file`: converted to JSON if `file` ends in .json, and otherwise unchanged.
std::string text_for_file(std::string_view text, const std::filesystem::path& file);

}  // namespace heapbeat::format
