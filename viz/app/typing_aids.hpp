#pragma once

// What the editor knows of scenario files. All of it works line by line, so it also serves a text that does not load.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace heapbeat::app {

/// The indentation for the line that follows this one: that of its key, or two more if the key has no value yet.
std::string indent_after(std::string_view line);

struct Completions {
  std::size_t typed = 0;  // how many bytes of the word are there already
  std::vector<std::string_view> words;
};

/// The format's words that could go on from the end of `before`, which is the text up to the cursor.
Completions completions_after(std::string_view before);

struct Token {
  enum class Kind : std::uint8_t { plain, verb, key, number, comment };

  Kind kind = Kind::plain;
  std::string_view text;
};

/// Splits a line into parts, by the colour that each is to have.
std::vector<Token> tokens_of(std::string_view line);

}  // namespace heapbeat::app
