#pragma once

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <filesystem>

namespace heapbeat::session {

/// A lock between windows, on a file that is made for it. The system releases it however the process ends.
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
