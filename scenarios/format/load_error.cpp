#include "format/load_error.hpp"

#include <fmt/core.h>

#include "format/limits.hpp"
#include "support/files.hpp"
#include "support/utf8.hpp"

namespace heapbeat::format {
namespace {

std::string prefix(std::string_view source, TextPosition where) {
  if (where.line == 0) return fmt::format("{}: ", source);
  return fmt::format("{}:{}:{}: ", source, where.line, where.column);
}

}  // namespace

LoadError::LoadError(std::string_view source, TextPosition where, std::string_view cause)
    : std::runtime_error{prefix(source, where).append(cause)},
      where_{where},
      cause_offset_{prefix(source, where).size()} {}

std::string read_text_file(const std::string& path) {
  try {
    std::string bytes = read_file(path, limits::file_bytes);
    check_file_size(path, bytes.size());
    return bytes;
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::no_such_file_or_directory) throw LoadError{path, {}, "there is no such file"};
    if (error.code() == std::errc::is_a_directory) throw LoadError{path, {}, "this is a folder; name a file in it"};
    throw LoadError{path, {}, "the file cannot be read: " + error.code().message()};
  }
}

std::string as_utf8(std::string_view bytes, std::string_view source) {
  if (auto text = decoded(bytes)) return std::move(*text);
  throw LoadError{source, {}, "the file begins as UTF-16 but is damaged; save it again as UTF-8"};
}

void check_file_size(std::string_view source, std::size_t bytes) {
  if (bytes <= limits::file_bytes) return;
  throw LoadError{
      source, {}, fmt::format("the file is over the limit of {} MiB", limits::file_bytes / limits::mebibyte)};
}

}  // namespace heapbeat::format
