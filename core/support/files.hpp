#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace heapbeat {

/// The bytes of a file or a pipe. Reading stops soon after `enough` bytes. Throws std::system_error.
std::string read_file(const std::filesystem::path& path, std::size_t enough);

/// Whether a write waits for the disk (fsync), which is too slow to do on every keystroke.
enum class Sync : bool { no, yes };

/// Creates or replaces a file in one step, so that a crash leaves the old text or the new. It keeps the file's
/// permissions, follows a symbolic link and refuses a read-only file. Throws std::system_error, leaving nothing behind.
void write_file(const std::filesystem::path& path, std::string_view text, Sync sync = Sync::yes);

/// Throws std::runtime_error if the output's folder does not exist, or if the output is the input file itself.
void check_output(const std::filesystem::path& output, const std::filesystem::path& input);

/// The file's extension, in lower case and with its dot: ".png" for "Slide.PNG".
std::string file_ending(const std::filesystem::path& file);

}  // namespace heapbeat
