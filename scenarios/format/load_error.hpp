#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

#include "format/scenario.hpp"

namespace heapbeat::format {

/// Thrown for a file that cannot be loaded. what() is "FILE:LINE:COLUMN: cause", or "FILE: cause" without a position.
class LoadError : public std::runtime_error {
 public:
  LoadError(std::string_view source, TextPosition where, std::string_view cause);

  /// The position of the mistake. Its line is 0 if the error is about the file as a whole.
  TextPosition where() const { return where_; }
  std::string cause() const { return what() + cause_offset_; }

 private:
  TextPosition where_;
  std::size_t cause_offset_;  // not a string of its own, so that copying the exception cannot throw
};

/// Reads a whole file or pipe. Throws a LoadError if it is missing, a folder, unreadable or too large.
std::string read_text_file(const std::string& path);

/// Decodes a file's bytes to UTF-8. Throws a LoadError if they are damaged UTF-16.
std::string as_utf8(std::string_view bytes, std::string_view source = "text");

/// Throws a LoadError if `bytes` exceeds limits::file_bytes.
void check_file_size(std::string_view source, std::size_t bytes);

}  // namespace heapbeat::format
