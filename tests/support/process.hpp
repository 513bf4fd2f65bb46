#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/scratch_folder.hpp"

namespace heapbeat::testing {

/// A program, looked up in PATH, and its arguments. To change its environment, start with `env`.
using Command = std::vector<std::string>;

/// Long enough for a sanitized program on a busy machine; only a failing test waits it out.
inline constexpr std::chrono::seconds patience{60};

/// AddressSanitizer reserves terabytes, so no cap on memory can be tried under it, and it makes a long run too slow.
#if __has_feature(address_sanitizer)
inline constexpr bool is_sanitized = true;
#else
inline constexpr bool is_sanitized = false;
#endif

struct Finished {
  int status = 0;  // as a shell gives it: 128 + the signal, if one ended the program
  std::string out;
  std::string err;
};

/// A program that runs beside the test, with no input. If it outlives this object it is terminated.
class Process {
 public:
  explicit Process(Command command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  bool has_ended();

  /// What it has written so far.
  std::string out() const { return streams_.read("out"); }
  std::string err() const { return streams_.read("err"); }

  /// Throws if the program outlasts our patience.
  Finished wait();

  /// Ctrl-C, and then the same.
  Finished interrupt();

 private:
  std::string name_;
  ScratchFolder streams_;  // files, because a pipe that nobody drains would block the program
  pid_t id_ = 0;
  std::optional<int> status_;
};

/// Asks again and again until the condition holds; false if it never did.
bool eventually(const std::function<bool()>& condition, std::chrono::milliseconds limit = patience);

Finished run_program(Command command);

/// Runs the real binary, which is at HEAPBEAT_BINARY.
Finished run_heapbeat(Command arguments);

}  // namespace heapbeat::testing
