#include "bench/program_cost.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <vector>

namespace heapbeat::bench {
namespace {

Cost cost_of_one_run(testing::Command program) {
  std::vector<char*> words;
  for (std::string& word : program) words.push_back(word.data());
  words.push_back(nullptr);
  const Stopwatch watch;
  const pid_t child = fork();
  if (child == 0) {
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) dup2(open("/dev/null", O_WRONLY), stream);
    execvp(words.front(), words.data());
    _exit(127);
  }
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  if (!WIFEXITED(status) || WEXITSTATUS(status) > 1) throw std::runtime_error{program.front() + " failed"};
  return {watch.seconds(), static_cast<double>(usage.ru_maxrss) * 1024};
}

}  // namespace

Cost cost_of(const testing::Command& program, int runs) {
  std::vector<double> seconds;
  std::vector<double> bytes;
  for (int run = 0; run < runs; ++run) {
    const Cost cost = cost_of_one_run(program);
    seconds.push_back(cost.seconds);
    bytes.push_back(cost.peak_bytes);
  }
  return {median(seconds), median(bytes)};
}

}  // namespace heapbeat::bench
