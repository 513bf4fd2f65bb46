#include "support/files.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>
#include <stdexcept>
#include <system_error>

namespace heapbeat {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void fail(int error) { throw std::system_error{error, std::generic_category()}; }

/// Unlike fs::canonical, this also follows a link to a file that does not exist yet.
fs::path link_target(fs::path path) {
  constexpr int most_links = 40;  // as in Linux
  for (int links = 0; fs::is_symlink(path); ++links) {
    if (links == most_links) fail(ELOOP);
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

/// A rename needs only write permission on the folder, so check here that the file itself may be overwritten.
void require_replaceable(const fs::path& path, const fs::file_status& status) {
  if (!fs::is_regular_file(status)) fail(fs::is_directory(status) ? EISDIR : ENOTSUP);
  constexpr fs::perms any_write = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  if ((status.permissions() & any_write) == fs::perms::none) fail(EACCES);  // access() lets root write anything
  if (access(path.c_str(), W_OK) != 0) fail(errno);
}

/// A temporary file in the target's folder. The destructor removes it unless it has replaced the target.
class Draft {
 public:
  explicit Draft(const fs::path& folder)
      : path_{folder / (".heapbeat-" + std::to_string(std::random_device{}()) + ".tmp")},
        file_{std::fopen(path_.c_str(), "wbx")} {
    if (!file_) fail(errno);
  }
  ~Draft() {
    if (!path_.empty()) std::remove(path_.c_str());
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  void set_permissions(fs::perms permissions) const { fs::permissions(path_, permissions); }

  void write(std::string_view text, Sync sync) const {
    if (!text.empty() && std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size()) fail(errno);
    if (std::fflush(file_.get()) != 0 || (sync == Sync::yes && fsync(fileno(file_.get())) != 0)) fail(errno);
  }

  void replace(const fs::path& target) {
    fs::rename(path_, target);
    path_.clear();
  }

 private:
  fs::path path_;
  File file_;
};

}  // namespace

std::string read_file(const fs::path& path, std::size_t enough) {
  const File file{std::fopen(path.c_str(), "rb")};
  if (!file) fail(errno);
  std::string text;
  std::array<char, 16'384> chunk{};
  while (std::feof(file.get()) == 0 && text.size() <= enough) {
    const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get());
    if (std::ferror(file.get()) != 0) fail(errno);
    text.append(chunk.data(), count);
  }
  return text;
}

void write_file(const fs::path& path, std::string_view text, Sync sync) {
  try {
    const fs::path target = link_target(path);
    const fs::file_status status = fs::status(target);
    if (fs::exists(status)) require_replaceable(target, status);
    Draft draft{target.parent_path()};
    if (fs::exists(status)) draft.set_permissions(status.permissions());
    draft.write(text, sync);
    draft.replace(target);
  } catch (const std::system_error& error) {
    throw std::system_error{error.code(), "cannot write " + path.string()};
  }
}

void check_output(const fs::path& output, const fs::path& input) {
  if (std::error_code missing; fs::equivalent(output, input, missing))
    throw std::runtime_error{output.string() + " is the scenario itself; choose another name for the output"};
  const fs::path folder = output.parent_path();
  if (!folder.empty() && !fs::is_directory(folder)) throw std::runtime_error{"there is no folder " + folder.string()};
}

std::string file_ending(const fs::path& file) {
  std::string ending = file.extension().string();
  std::ranges::transform(ending, ending.begin(),
                         [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
  return ending;
}

}  // namespace heapbeat
