#pragma once

// Single values as people type them. Each function refuses a node that is not of its kind; `key` names it in messages.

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

/// Text for the reader, as written. An empty value gives an empty text.
std::string read_text(const YamlNode& node, std::string_view key);

/// The name of a task or a thread, as written.
std::string read_name(const YamlNode& node, std::string_view key);

/// true, yes and on; false, no and off.
std::optional<bool> parse_flag(std::string_view text);
bool read_flag(const YamlNode& node, std::string_view key);

/// The index of the keyword among `words`.
std::size_t read_keyword(const YamlNode& node, std::string_view key, Words words);

std::optional<std::int64_t> parse_whole(std::string_view text);
std::int64_t read_whole(const YamlNode& node, std::string_view key, std::int64_t least, std::int64_t most);

/// Any 64 bits, with a sign or without.
std::uint64_t read_seed(const YamlNode& node);

Nanos read_duration(const YamlNode& node, std::string_view key);

/// A duration or a range of them.
Amount read_span(const YamlNode& node, std::string_view key);

/// A heap key or a range of them.
Amount read_heap_key(const YamlNode& node);

/// A list's items. A single value stands for a list of one, and an empty value for an empty list.
std::vector<const YamlNode*> items_of(const YamlNode& node);

/// As items_of, but refuses `[0,5s]`, which may be one duration or two.
std::vector<const YamlNode*> duration_items_of(const YamlNode& node);

}  // namespace heapbeat::format
