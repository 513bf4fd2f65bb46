#pragma once

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <filesystem>

namespace heapbeat::session {

/// An exclusive lock between processes, on a file created if need be. The OS releases it even after a crash.
class FileLock {
 public:
  enum class Wait : bool { no, yes };

  FileLock(const std::filesystem::path& path, Wait wait)
      : file_{open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)},
        is_held_{flock(file_, wait == Wait::yes ? LOCK_EX : LOCK_EX | LOCK_NB) == 0} {}
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock() { close(file_); }

  bool is_held() const { return is_held_; }

 private:
  int file_;
  bool is_held_;
};

}  // namespace heapbeat::session
