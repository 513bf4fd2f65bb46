#pragma once

#include <string>
#include <string_view>

#include "cli/terminal_text.hpp"

namespace heapbeat::cli {

/// Quotes a student's text as a one-line CSV cell, escaped so that a spreadsheet does not run it as a formula.
inline std::string csv_cell(const std::string& text) {
  constexpr std::string_view formula_signs = "=+-@";
  const std::string line = one_line(text);
  std::string cell = "\"";
  bool may_begin_cell = true;
  for (const char byte : line) {
    if (may_begin_cell && formula_signs.contains(byte)) cell += '\'';
    if (byte == '"') cell += '"';
    cell += byte;
    // Where the list separator is a semicolon, a spreadsheet splits there in spite of the quotes.
    may_begin_cell = byte == ';' || (may_begin_cell && (byte == ' ' || byte == '"'));
  }
  return cell + '"';
}

}  // namespace heapbeat::cli
