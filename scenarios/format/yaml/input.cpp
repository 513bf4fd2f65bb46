#include "format/yaml/parser.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>

#include "format/spelling.hpp"
#include "support/lines.hpp"
#include "support/utf8.hpp"

namespace heapbeat::format {
namespace {

/// Moves the leading spaces of `line`, and any of `others` among them, to `output`. The spaces become plain ones.
void move_layout(std::string_view& line, std::string_view others, std::string& output) {
  for (std::string_view rest = line; !rest.empty(); line = rest) {
    const Character character = take_character(rest);
    if (character.code == ' ' || is_unusual_space(character.code)) {
      output += ' ';
    } else if (others.contains(character.bytes)) {
      output += character.bytes;
    } else {
      return;
    }
  }
}

/// Copies a line, making odd spaces plain in its indentation and after its first key only: the rest may be user text.
void append_line(std::string_view line, std::string& output) {
  const std::size_t content = line.find_first_not_of(" \t");
  if (content == std::string_view::npos || std::string_view{"#\r\n"}.contains(line.substr(content, 1))) {
    const std::string_view blanks = line.substr(0, content);
    output.append(blanks.size(), ' ').append(line.substr(blanks.size()));
    return;
  }
  move_layout(line, "-", output);
  const std::size_t colon = line.find_first_of(":\"'");
  if (colon != std::string_view::npos && line[colon] == ':') {
    output += line.substr(0, colon + 1);
    line.remove_prefix(colon + 1);
    move_layout(line, "", output);
  }
  output += line;
}

constexpr std::size_t escape_size = 6;  // a backslash, a u and four digits

/// If `text` starts with a \u escape for one of the 1024 UTF-16 surrogates from `first` on, returns its ten data bits.
std::optional<std::uint32_t> surrogate_bits(std::string_view text, std::uint32_t first) {
  if (text.size() < escape_size || !text.starts_with("\\u")) return std::nullopt;
  std::uint32_t code = 0;
  std::from_chars(text.data() + 2, text.data() + escape_size, code, 16);
  if (code < first || code >= first + 0x400) return std::nullopt;
  return code - first;
}

/// Moves a JSON string to `output`. A character beyond U+FFFF, two escapes in JSON, becomes YAML's single escape.
/// That is two characters shorter, so two spaces go before the string to keep later positions unchanged.
void move_json_string(std::string_view& json, std::string& output) {
  std::string literal = "\"";
  json.remove_prefix(1);
  while (!json.empty() && json.front() != '"') {
    const auto high = surrogate_bits(json, 0xD800);
    const auto low = high ? surrogate_bits(json.substr(escape_size), 0xDC00) : std::nullopt;
    if (low) {
      literal += fmt::format("\\U{:08X}", 0x10000 + (*high << 10U) + *low);
      output += "  ";
      json.remove_prefix(2 * escape_size);
    } else {
      const std::string_view piece = json.substr(0, json.front() == '\\' ? 2 : 1);
      literal += piece;
      json.remove_prefix(piece.size());
    }
  }
  output.append(literal).append(json.substr(0, 1));
  json.remove_prefix(json.empty() ? 0 : 1);
}

/// YAML wants a key's colon on the key's line, so the colon changes places with the white space before it.
void move_json_colon(std::string_view& json, std::string& output) {
  const std::size_t gap = json.find_first_not_of(" \t\r\n");
  if (gap == std::string_view::npos || json[gap] != ':') return;
  output.append(":").append(json.substr(0, gap));
  json.remove_prefix(gap + 1);
}

std::string json_as_yaml(std::string_view json) {
  const std::size_t brace = json.find('{');
  std::string output{json.substr(0, brace)};
  std::ranges::replace(output, '\t', ' ');
  json.remove_prefix(brace);
  for (std::size_t quote = json.find('"'); quote != std::string_view::npos; quote = json.find('"')) {
    output += json.substr(0, quote);
    json.remove_prefix(quote);
    move_json_string(json, output);
    move_json_colon(json, output);
  }
  return output.append(json);
}

bool begins_like_json(std::string_view text) { return trimmed(text.substr(0, text.find_first_of("\"}"))) == "{"; }

}  // namespace

std::string yaml_input(std::string_view text) {
  std::string input;
  input.reserve(text.size());
  while (!text.empty()) {
    const std::size_t size = next_line(text, 0);
    append_line(text.substr(0, size), input);
    text.remove_prefix(size);
  }
  return begins_like_json(input) ? json_as_yaml(input) : input;
}

}  // namespace heapbeat::format
