#pragma once

#include <cerrno>
#include <concepts>
#include <cstdio>
#include <string_view>
#include <system_error>

#include <fmt/format.h>

namespace heapbeat::report {

/// Streams text to a file in large pieces. Writing never throws, since it happens inside a run; `finish` does.
class Output {
 public:
  explicit Output(std::FILE* file) : file_{file} {}

  Output& operator<<(std::string_view text) {
    buffer_.append(text);
    if (buffer_.size() > piece_bytes) flush();
    return *this;
  }

  Output& operator<<(std::integral auto number) {
    const fmt::format_int digits{number};
    return *this << std::string_view{digits.data(), digits.size()};
  }

  void flush() {
    const bool is_written = std::fwrite(buffer_.data(), 1, buffer_.size(), file_) == buffer_.size();
    if (!is_written || std::fflush(file_) != 0) error_ = errno;
    buffer_.clear();
  }

  bool has_failed() const { return error_ != 0; }

  void finish() {
    flush();
    if (has_failed()) throw std::system_error{error_, std::generic_category(), "cannot write the output"};
  }

 private:
  static constexpr std::size_t piece_bytes = 1 << 16;

  std::FILE* file_;
  fmt::memory_buffer buffer_;
  int error_ = 0;
};

}  // namespace heapbeat::report
