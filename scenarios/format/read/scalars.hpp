#pragma once

// Readers of single values. Each read_ function throws a LoadError for a bad value; `key` names the value in messages.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format/scenario.hpp"
#include "format/spelling.hpp"
#include "format/yaml/tree.hpp"

namespace heapbeat::format {

void require_short(const YamlNode& node, std::string_view what, std::size_t most_characters);

/// Reads prose, such as a title or a caption, unchanged. An empty value gives an empty text.
std::string read_text(const YamlNode& node, std::string_view key);

/// Reads the name of a task or a thread, keeping its letter case.
std::string read_name(const YamlNode& node, std::string_view key);

/// Parses true, yes or on as true, and false, no or off as false. Returns nothing for any other text.
std::optional<bool> parse_flag(std::string_view text);
bool read_flag(const YamlNode& node, std::string_view key);

/// Reads one of `words`, and returns its index.
std::size_t read_keyword(const YamlNode& node, std::string_view key, Words words);

std::optional<std::int64_t> parse_whole(std::string_view text);
std::int64_t read_whole(const YamlNode& node, std::string_view key, std::int64_t least, std::int64_t most);

/// Reads a number that counts from 1, such as a turn.
std::uint32_t read_ordinal(const YamlNode& node, std::string_view key);

/// Reads a random seed: any whole number that fits in 64 bits, signed or unsigned.
std::uint64_t read_seed(const YamlNode& node);

Nanos read_duration(const YamlNode& node, std::string_view key);

/// Reads a duration, or a range such as `1s..5s`.
Amount read_span(const YamlNode& node, std::string_view key);

/// Reads a heap key, or a range such as `1..99`.
Amount read_heap_key(const YamlNode& node);

/// A list's items. A single value stands for a list of one, and an empty value for an empty list.
std::vector<const YamlNode*> items_of(const YamlNode& node);

/// As items_of, but refuses `[0,5s]`, which may be one duration or two.
std::vector<const YamlNode*> duration_items_of(const YamlNode& node);

}  // namespace heapbeat::format
