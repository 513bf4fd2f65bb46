#pragma once

#include <stdexcept>
#include <string>

#include "bench/measure.hpp"
#include "support/process.hpp"

namespace heapbeat::bench {

/// What a program prints; it must succeed.
inline std::string output_of(const testing::Command& program) {
  testing::Process process{program};
  testing::eventually([&] { return process.has_ended(); }, std::chrono::hours{1});
  const testing::Finished finished = process.wait();
  if (finished.status != 0) throw std::runtime_error{program.front() + " failed: " + finished.err};
  return finished.out;
}

struct Cost {
  double seconds = 0;
  double peak_bytes = 0;
};

/// The medians of so many runs, whose output is dropped. The program may end with status 0 or 1.
Cost cost_of(const testing::Command& program, int runs);

}  // namespace heapbeat::bench
