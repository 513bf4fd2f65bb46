#include "support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>
#include <system_error>
#include <thread>
#include <utility>

namespace heapbeat::testing {

Process::Process(Command command) : name_{command.at(0)} {
  std::vector<char*> words;
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, streams_.write("out", "").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, streams_.write("err", "").c_str(), O_WRONLY, 0);
  // A shell starts a job in the background with Ctrl-C ignored, and the program would inherit that.
  sigset_t every_signal;
  sigfillset(&every_signal);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &every_signal);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
  const int error = posix_spawnp(&id_, name_.c_str(), &files, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw std::system_error{error, std::generic_category(), "cannot start " + name_};
}

Process::~Process() {
  // Gently first, so that an X server removes its lock file.
  for (const int request : {SIGTERM, SIGKILL}) {
    if (has_ended()) return;
    kill(id_, request);
    eventually([this] { return has_ended(); }, std::chrono::seconds{5});
  }
}

bool Process::has_ended() {
  int raw = 0;
  if (!status_ && waitpid(id_, &raw, WNOHANG) == id_) status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
  return status_.has_value();
}

Finished Process::wait() {
  if (!eventually([this] { return has_ended(); })) throw std::runtime_error{name_ + " did not end: " + err()};
  return {*status_, out(), err()};
}

Finished Process::interrupt() {
  if (!has_ended()) kill(id_, SIGINT);
  return wait();
}

bool eventually(const std::function<bool()>& condition, std::chrono::milliseconds limit) {
  const auto deadline = std::chrono::steady_clock::now() + limit;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds{2});
  }
  return true;
}

Finished run_program(Command command) { return Process{std::move(command)}.wait(); }

Finished run_heapbeat(Command arguments) {
  arguments.insert(arguments.begin(), HEAPBEAT_BINARY);
  return run_program(std::move(arguments));
}

}  // namespace heapbeat::testing
