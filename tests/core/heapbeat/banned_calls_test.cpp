// Code that both runtimes share must reach the world through its Runtime, or the simulation would not see it.

#include <filesystem>
#include <fstream>
#include <set>
#include <string>
#include <string_view>

#include <doctest/doctest.h>

namespace {

/// The first banned word in the line's code, or nothing.
std::string banned_word_in(std::string_view line, const std::string& file) {
  const std::string_view code = line.substr(0, line.find("//"));
  for (const char* word :
       {"std::mutex", "_mutex>", "std::recursive_", "std::shared_mutex", "std::timed_mutex", "<thread>", "std::thread",
        "std::jthread", "this_thread", "thread_local", "condition_variable", "_clock", "semaphore", "std::latch",
        "std::barrier", "<future>", "call_once", "pthread", "OsRuntime"}) {
    if (code.contains(word)) return word;
  }
  // These two count things by which the executor decides nothing.
  const bool may_count = file == "ref.hpp" || file == "run_tally.hpp";
  return !may_count && code.contains("std::atomic") ? "std::atomic" : "";
}

TEST_CASE("the ban sees code, and not comments") {
  CHECK(banned_word_in("  std::mutex mutex_;", "task.hpp") == "std::mutex");
  CHECK(banned_word_in("  return std::chrono::steady_clock::now();", "task.hpp") == "_clock");
  CHECK(banned_word_in("  std::atomic<int> size_;", "task.hpp") == "std::atomic");
  CHECK(banned_word_in("  Mutex mutex_;  // unlike std::mutex", "task.hpp").empty());
}

TEST_CASE("the shared executor code uses no thread, lock or clock of the OS") {
  const std::set<std::string> os_files{"backoff_lock.hpp", "backoff_lock.cpp", "os_runtime.hpp", "os_runtime.cpp",
                                       "scheduled_executor.hpp"};
  int files = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{HEAPBEAT_SOURCE_DIR "/core/heapbeat"}) {
    const std::string file = entry.path().filename().string();
    if (entry.is_directory() || os_files.contains(file)) continue;
    ++files;
    std::ifstream source{entry.path()};
    std::string offences;
    for (std::string line; std::getline(source, line);) {
      if (!banned_word_in(line, file).empty()) offences.append(file).append(": ").append(line).append("\n");
    }
    CHECK(offences == "");
  }
  CHECK(files > 10);
}

}  // namespace
