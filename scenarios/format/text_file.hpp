#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace heapbeat::format {

/// The bytes of a file or a pipe. Throws a LoadError if it is missing, a folder, unreadable or too large.
std::string read_text_file(const std::filesystem::path& path);

/// Creates or replaces a file in one step, so that a crash leaves the old text or the new. It keeps the file's
/// permissions, follows a symbolic link and refuses a read-only file. Throws std::system_error, leaving nothing behind.
void write_text_file(const std::filesystem::path& path, std::string_view text);

}  // namespace heapbeat::format
