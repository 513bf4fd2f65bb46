#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

#include "format/scenario.hpp"

namespace heapbeat::format {

/// A file is refused. what() is "FILE:LINE:COLUMN: cause", or "FILE: cause" if no one place is at fault.
class LoadError : public std::runtime_error {
 public:
  LoadError(std::string_view source, TextPosition where, std::string_view cause);

  /// Line 0 if no one place is at fault.
  TextPosition where() const { return where_; }
  std::string cause() const { return what() + cause_offset_; }

 private:
  TextPosition where_;
  std::size_t cause_offset_;  // not a string of its own, so that copying the exception cannot throw
};

/// The bytes of a file or a pipe. Refuses one that is missing, a folder, unreadable or too large.
std::string read_text_file(const std::string& path);

/// A file's bytes as text. Refuses UTF-16 that is damaged.
std::string as_utf8(std::string_view bytes, std::string_view source = "text");

/// Refuses a file of more than limits::file_bytes.
void check_file_size(std::string_view source, std::size_t bytes);

}  // namespace heapbeat::format
