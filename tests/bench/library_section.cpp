// The library beside the JDK's pool: peers/pool_workloads.cpp and peers/PeerBench.java, in turns.

#include <array>
#include <cmath>
#include <vector>

#include <nlohmann/json.hpp>

#include "bench/program_cost.hpp"
#include "bench/sections.hpp"
#include "bench/table.hpp"

namespace heapbeat::bench {
namespace {

struct Workload {
  const char* key;
  const char* name;
  double scale;  // to seconds; 1 for a rate
  double speed_up;
};

constexpr auto workloads = std::to_array<Workload>({
    {"w1_schedule_ns", "library: schedule, up to 1M pending", 1e-9, 1},
    {"w1_cancel_ns", "cancel 1M in random order", 1e-9, 1},
    {"w2_pair_ns", "schedule, and cancel the newest", 1e-9, 1},
    {"w2_fifo_ns", "schedule, and cancel the oldest", 1e-9, 1},
    {"w3_now_1w_per_s", "fire at once, 1 worker", 1, 2.5},
    {"w3_now_2w_per_s", "fire at once, 2 workers", 1, 2.5},
    {"w3_2ms_1w_per_s", "fire within 2 ms, 1 worker", 1, 2.5},
    {"w3_2ms_2w_per_s", "fire within 2 ms, 2 workers", 1, 2.5},
    {"w4_p50_us", "median lateness", 1e-6, 2},
    {"w4_p99_us", "99th percentile of lateness", 1e-6, 1},
});

double median_in(const std::vector<nlohmann::json>& results, const char* key) {
  std::vector<double> samples;
  samples.reserve(results.size());
  for (const nlohmann::json& result : results) samples.push_back(result.at(key));
  return median(samples);
}

}  // namespace

void library_section() {
  const std::string source = HEAPBEAT_SOURCE_DIR "/tests/bench/peers/PeerBench.java";
  std::vector<nlohmann::json> ours;
  std::vector<nlohmann::json> jdks;
  std::vector<nlohmann::json> untuned;
  for (int turn = 0; turn < 5; ++turn) {
    untuned.push_back(nlohmann::json::parse(output_of({"java", source})));
    ours.push_back(nlohmann::json::parse(output_of({POOL_WORKLOADS})));
    jdks.push_back(nlohmann::json::parse(output_of({"java", "-XX:+UseParallelGC", "-Xms1g", "-Xmx1g", "-Xmn700m",
                                                    "-XX:+AlwaysPreTouch", "-XX:+UseTransparentHugePages", source})));
  }
  const std::string jdk = "JDK " + std::to_string(std::stoi(jdks.front().at("java").get<std::string>()));

  double product = 1;
  double product_untuned = 1;
  for (const auto& [key, name, scale, speed_up] : workloads) {
    const bool is_rate = scale == 1;
    product *= print_row(name, {median_in(ours, key) * scale, is_rate ? Unit::per_second : Unit::seconds},
                         {jdk, median_in(jdks, key) * scale}, is_rate ? at_least(speed_up) : faster_by(speed_up));
    product_untuned *= std::pow(median_in(ours, key) / median_in(untuned, key), is_rate ? 1 : -1);
  }
  print_row("geometric mean of these ten", {std::pow(product, 1.0 / workloads.size()), Unit::ratio}, {jdk, 1},
            at_least(2));
  print_row("the same, with the JVM's default flags", {std::pow(product_untuned, 1.0 / workloads.size()), Unit::ratio},
            {jdk, 1}, at_least(2));
  print_row("fire within 2 ms, 256 workers", {median_in(ours, "w3_2ms_256w_per_s"), Unit::per_second},
            {jdk, median_in(jdks, "w3_2ms_256w_per_s")});
  print_row("memory for a pending task", {median_in(ours, "w5_bytes"), Unit::bytes},
            {jdk, median_in(jdks, "w5_bytes")});
  print_row("an idle pool, of a core", {median_in(ours, "idle_cpu_ms_per_s") / 10, Unit::percent}, {"goal", 0.5},
            at_most(1));
}

}  // namespace heapbeat::bench
