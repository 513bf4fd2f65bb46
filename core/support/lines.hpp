#pragma once

// Finding the line around a byte offset, whether lines end in LF, CRLF or CR.

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace heapbeat {

constexpr std::size_t line_begin(std::string_view text, std::size_t offset) {
  const std::size_t line_break = text.substr(0, offset).find_last_of("\r\n");
  return line_break == std::string_view::npos ? 0 : line_break + 1;
}

/// The offset of the line's break, or the end of the text.
constexpr std::size_t line_end(std::string_view text, std::size_t offset) {
  return std::min(text.find_first_of("\r\n", offset), text.size());
}

/// The offset at which the next line begins, or the end of the text.
constexpr std::size_t next_line(std::string_view text, std::size_t offset) {
  const std::size_t end = line_end(text, offset);
  return std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size());
}

}  // namespace heapbeat
