// Our side of PeerBench.java: the same workloads on the same inputs, and the same JSON object of medians.
// Usage: pool_workloads [WORKLOADS, as in 12345]

#include <malloc.h>

#include <atomic>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <future>
#include <latch>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include <fmt/format.h>

#include "bench/measure.hpp"
#include "heapbeat/scheduled_executor.hpp"
#include "play/random.hpp"

namespace heapbeat::bench {
namespace {

using namespace std::chrono_literals;
using Futures = std::vector<Future<void>>;

constexpr int million = 1'000'000;
constexpr int pending = 10'000;
constexpr auto nothing = [] {};

class Pool : public ScheduledExecutor {
 public:
  explicit Pool(int workers) : ScheduledExecutor{workers} {
    set_remove_on_cancel(true);
    prestart();
    fence();
  }

  void fence() { submit(nothing).get(); }

  void fill(Futures& futures, const std::vector<Nanos>& delays) {
    for (std::size_t i = 0; i < futures.size(); ++i) futures[i] = schedule(delays[i], nothing);
  }

  void expect_pending(std::size_t wanted) const {
    if (queue_size() != wanted) throw std::logic_error{"the queue has the wrong size"};
  }
};

/// Aligned, or it would share a cache line with the variables of the loop that schedules it.
struct alignas(2 * OsRuntime::cache_line) CountDown {
  void operator()() {
    if (--left == 0) end.set_value(watch.seconds());
  }

  std::atomic<int> left;
  std::promise<double> end;
  Stopwatch watch;
};

class Workloads {
 public:
  void run(std::string_view which) {
    const auto wants = [&](char number) { return which.contains(number); };
    if (wants('5')) weigh();
    if (wants('1')) measure([&](int n) { schedule_then_cancel(n); });
    if (wants('2')) {
      measure([&](int n) { cancel_newest(n); });
      measure([&](int n) { cancel_oldest(n); });
    }
    for (int workers = 1; workers <= 2 && wants('3'); ++workers) {
      measure([&](int n) { fire(n, workers, 1ns, "now"); });
      measure([&](int n) { fire(n, workers, 2ms, "2ms"); });
    }
    if (wants('3')) measure([&](int n) { fire(n, 256, 2ms, "2ms"); });
    if (wants('4')) {
      is_recording_ = false;
      for (int pass = 0; pass < 3; ++pass) be_late(20'000, 100ms);
      is_recording_ = true;
      be_late(2'000, 2s);
    }
  }

  void print() const {
    fmt::print(R"({{"peer":"heapbeat")");
    for (const auto& [name, samples] : samples_) fmt::print(R"(,"{}":{:.1f})", name, median(samples));
    fmt::print("}}\n");
  }

 private:
  template <class Work>
  void measure(Work work) {
    is_recording_ = false;
    for (int pass = 0; pass < 5; ++pass) work(million / 10);
    is_recording_ = true;
    for (int pass = 0; pass < 3; ++pass) work(million);
  }

  void record(const std::string& name, double value) {
    if (is_recording_) samples_[name].push_back(value);
  }

  template <class Work>
  void record_nanos_each(const std::string& name, int n, Pool& pool, Work work) {
    const Stopwatch watch;
    work();
    pool.fence();
    record(name, watch.seconds() * 1e9 / n);
  }

  std::int64_t below(std::int64_t bound) { return static_cast<std::int64_t>(random_.next() >> 1) % bound; }

  std::vector<Nanos> delays(int n, Nanos base, Nanos spread) {
    random_ = play::Random{1};
    std::vector<Nanos> drawn(n);
    for (Nanos& delay : drawn) delay = base + Nanos{below(spread.count())};
    return drawn;
  }

  void schedule_then_cancel(int n) {
    const auto drawn = delays(n, 1h, 1h);
    Futures futures(n);
    Pool pool{2};
    record_nanos_each("w1_schedule_ns", n, pool, [&] { pool.fill(futures, drawn); });
    pool.expect_pending(n);
    for (int i = n - 1; i > 0; --i) std::swap(futures[i], futures[below(i + 1)]);
    record_nanos_each("w1_cancel_ns", n, pool, [&] {
      for (Future<void>& future : futures) std::exchange(future, {}).cancel();
    });
    pool.expect_pending(0);
  }

  void cancel_newest(int n) {
    Pool pool{2};
    Futures futures(pending);
    pool.fill(futures, delays(pending, 1h, 1h));
    const auto drawn = delays(n, 1h, 1h);
    record_nanos_each("w2_pair_ns", n, pool, [&] {
      for (const Nanos delay : drawn) pool.schedule(delay, nothing).cancel();
    });
    pool.expect_pending(pending);
  }

  void cancel_oldest(int n) {
    Pool pool{2};
    Futures futures(pending);
    pool.fill(futures, delays(pending, 1h, 1ns));
    record_nanos_each("w2_fifo_ns", n, pool, [&] {
      for (int i = 0; i < n; ++i) std::exchange(futures[i % pending], pool.schedule(1h, nothing)).cancel();
    });
    pool.expect_pending(pending);
  }

  void fire(int n, int workers, Nanos spread, std::string_view name) {
    const auto drawn = delays(n, 0s, spread);
    Pool pool{workers};
    CountDown count_down{n};
    for (const Nanos delay : drawn) pool.schedule(delay, std::ref(count_down));
    record(fmt::format("w3_{}_{}w_per_s", name, workers), n / count_down.end.get_future().get());
    pool.shutdown();
    pool.await_termination(forever);
  }

  void be_late(int n, Nanos spread) {
    const auto drawn = delays(n, 20ms, spread);
    std::vector<double> micros_late(n);
    std::latch done{n};
    Pool pool{2};
    const std::clock_t start = std::clock();
    for (int i = 0; i < n; ++i) {
      pool.schedule(drawn[i], [&, i, due = OsRuntime::now() + drawn[i]] {
        micros_late[i] = std::chrono::duration<double, std::micro>{OsRuntime::now() - due}.count();
        done.count_down();
      });
    }
    done.wait();
    record("w4_cpu_ms", cpu_ms_since(start));
    if (quantile(micros_late, 0) < 0) throw std::logic_error{"a task ran early"};
    record("w4_p50_us", median(micros_late));
    record("w4_p99_us", quantile(micros_late, 0.99));
  }

  /// First, while no memory of earlier tasks waits to be used again.
  void weigh() {
    const auto bytes_in_use = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const auto drawn = delays(million, 1h, 1h);
    Futures futures(million);
    Pool pool{2};
    const double before = bytes_in_use();
    pool.fill(futures, drawn);
    record("w5_bytes", (bytes_in_use() - before) / million);

    const std::clock_t start = std::clock();
    std::this_thread::sleep_for(1s);
    record("idle_cpu_ms_per_s", cpu_ms_since(start));
  }

  static double cpu_ms_since(std::clock_t start) {
    return static_cast<double>(std::clock() - start) * 1e3 / CLOCKS_PER_SEC;
  }

  play::Random random_{1};
  bool is_recording_ = true;
  std::map<std::string, std::vector<double>> samples_;
};

}  // namespace
}  // namespace heapbeat::bench

int main(int argc, char** argv) try {
  heapbeat::bench::Workloads workloads;
  workloads.run(argc > 1 ? argv[1] : "12345");
  workloads.print();
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
