#include <sys/resource.h>

#include <stdexcept>
#include <thread>

#include "bench/inputs.hpp"
#include "bench/measure.hpp"
#include "bench/sections.hpp"
#include "bench/table.hpp"
#include "format/load.hpp"
#include "session/run.hpp"

namespace heapbeat::bench {
namespace {

/// As a viewer who holds the End key. Returns the number of events.
double record_whole(const std::string& scenario, const play::Options& options) {
  session::Run run{session::Surveyed(format::load(scenario, "bench.yaml")), options, Job::Pump::thread};
  while (!run.job().is_done()) {
    run.keep_ahead_of(run.recording().end());
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
  }
  return static_cast<double>(run.recording().end().events);
}

}  // namespace

void recording_section() {
  const auto rate_of = [](const std::string& scenario) {
    return median_of(3, [&] {
      const Stopwatch watch;
      return record_whole(scenario, {}) / watch.seconds();
    });
  };
  print_row("playing and recording, 10 pending: events", {rate_of(periodic_tasks(10, 10, 400)), Unit::per_second},
            {"goal", 10e6}, at_least(1));
  print_row("the same, 100,000 pending", {rate_of(periodic_tasks(100'000, 10'000, 16)), Unit::per_second},
            {"goal", 10e6}, at_least(1));
  print_row("an event", {sizeof(trace::Event), Unit::bytes}, {"goal", 32}, at_most(1));
}

void hour_section() {
  constexpr double stated_cap = 2e9;
  const double events = record_whole(periodic_tasks(10, 10, 3600), {.real_threads = true, .time_scale = 120});
  if (events * sizeof(trace::Event) < trace::Recording::default_cap_bytes)
    throw std::logic_error{"the run did not fill the recording, so its memory says nothing of the cap"};
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  print_row("a live hour of 1,000 runs a second: peak memory",
            {static_cast<double>(usage.ru_maxrss) * 1024, Unit::bytes}, {"the cap", stated_cap}, at_most(1));
}

}  // namespace heapbeat::bench
