#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <utility>
#include <vector>

namespace heapbeat::bench {

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>{std::chrono::steady_clock::now() - start_}.count(); }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

template <class Work>
double seconds_for(Work work) {
  const Stopwatch watch;
  work();
  return watch.seconds();
}

/// The sample that this part of all are below.
inline double quantile(std::vector<double> samples, double part) {
  std::ranges::sort(samples);
  return samples[std::min(samples.size() - 1, static_cast<std::size_t>(part * static_cast<double>(samples.size())))];
}

inline double median(std::vector<double> samples) { return quantile(std::move(samples), 0.5); }

template <class Measure>
double median_of(int times, Measure measure) {
  std::vector<double> samples(times);
  std::ranges::generate(samples, measure);
  return median(std::move(samples));
}

}  // namespace heapbeat::bench
