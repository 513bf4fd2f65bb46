#include "format/spelling.hpp"

#include <algorithm>
#include <ranges>
#include <vector>

#include "support/utf8.hpp"

namespace heapbeat::format {
namespace {

constexpr std::size_t longest_shown = 60;

/// Maps a full-width character, as East Asian input methods type them, to its ASCII counterpart.
char32_t narrowed(char32_t code) { return code >= U'！' && code <= U'～' ? code - U'！' + U'!' : code; }

void append_simplified(std::string& text, const Character& character) {
  const char32_t code = narrowed(character.code);
  if (code == '\t' || is_unusual_space(code)) {
    text += ' ';
  } else if (code >= 'A' && code <= 'Z') {
    text += static_cast<char>(code - 'A' + 'a');
  } else if (code < 0x80) {
    text += static_cast<char>(code);
  } else if (code == U'\u00B5' || code == U'\u03BC') {  // the micro sign and the Greek mu
    text += 'u';
  } else if (code == U'\u2212' || (code >= U'\u2010' && code <= U'\u2014')) {  // the minus sign and the dashes
    text += '-';
  } else if (code == U'…') {
    text += "..";
  } else if (!is_curly_quote(code)) {
    text += character.bytes;
  }
}

/// Simplifies a word and drops its spaces, dashes and underscores. A leading dash stays: `-sleep` must not match sleep.
std::string joined_up(std::string_view text) {
  std::string word;
  for (const char c : simplified(text)) {
    if (word.empty() || (c != ' ' && c != '-' && c != '_')) word += c;
  }
  return word == "canceled" ? "cancelled" : word;  // the format's one word that is spelled two ways
}

bool equals_without_underscores(std::string_view word, std::string_view joined) {
  for (const char c : word) {
    if (c == '_') continue;
    if (!joined.starts_with(c)) return false;
    joined.remove_prefix(1);
  }
  return joined.empty();
}

/// How many letters must be added, dropped, changed or swapped with a neighbour to turn `from` into `to`.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  auto row = std::views::iota(0UZ, to.size() + 1) | std::ranges::to<std::vector>();
  std::vector<std::size_t> above = row;
  std::vector<std::size_t> two_above = row;
  for (std::size_t i = 1; i <= from.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
      const bool swapped = i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1];
      if (swapped) row[j] = std::min(row[j], two_above[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

bool is_unusual_space(char32_t code) {
  return code == U'\u00A0' || (code >= U'\u2000' && code <= U'\u200B') || code == U'\u202F' || code == U'\u3000' ||
         code == U'\uFEFF';
}

bool is_curly_quote(char32_t code) { return code >= U'‘' && code <= U'‟'; }

std::string_view trimmed(std::string_view text) {
  const char* begin = nullptr;
  const char* end = nullptr;
  while (!text.empty()) {
    const Character character = take_character(text);
    if (character.code <= ' ' || is_unusual_space(character.code)) continue;
    if (begin == nullptr) begin = character.bytes.data();
    end = text.data();
  }
  return {begin, end};
}

std::string simplified(std::string_view text) {
  std::string simple;
  for (text = trimmed(text); !text.empty();) append_simplified(simple, take_character(text));
  return simple;
}

std::optional<std::size_t> find_word(Words words, std::string_view typed) {
  const std::string joined = joined_up(typed);
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (equals_without_underscores(words[i], joined)) return i;
  }
  return std::nullopt;
}

std::optional<std::string_view> closest_word(Words words, std::string_view typed) {
  if (typed.size() > longest_shown) return std::nullopt;
  const std::string joined = joined_up(typed);
  std::optional<std::string_view> closest;
  std::size_t distance_to_beat = (joined.size() + 1) / 3 + 1;
  for (const std::string_view word : words) {
    if (word.size() > longest_shown) continue;
    const std::size_t distance = edit_distance(joined, joined_up(word));
    if (distance < distance_to_beat) {
      distance_to_beat = distance;
      closest = word;
    }
  }
  return closest;
}

std::string shown(std::string_view text) {
  std::string line = "'";
  for (std::size_t count = 0; count < longest_shown && !text.empty(); ++count) {
    const Character character = take_character(text);
    line += character.code < ' ' ? " " : character.bytes;
  }
  return line + (text.empty() ? "'" : "...'");
}

std::string listed(Words words) {
  std::string list;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) list += i + 1 == words.size() ? " or " : ", ";
    list += words[i];
  }
  return list;
}

}  // namespace heapbeat::format
