// Prints how many synchronisation operations a second Relacy explores, on three threads that share a lock and atomics.

#include <cstdint>
#include <print>
#include <sstream>

#include "bench/measure.hpp"

// Last, because it defines `new`, `delete` and more as macros.
#include <relacy/relacy.hpp>

namespace {

constexpr int threads = 3;
constexpr int rounds = 9;
constexpr int operations_in_a_round = 4;  // as in `explore`, an unlock is not counted

struct Handover : rl::test_suite<Handover, threads> {
  void before() {
    taken(RL_INFO) = 0;
    state.store(0, rl::mo_seq_cst, RL_INFO);
    sequence.store(0, rl::mo_seq_cst, RL_INFO);
  }

  void thread(unsigned /*index*/) {
    for (int round = 0; round < rounds; ++round) {
      sequence.fetch_add(1, rl::mo_seq_cst, RL_INFO);
      mutex.lock(RL_INFO);
      taken(RL_INFO) += 1;
      mutex.unlock(RL_INFO);
      state.store(state.load(rl::mo_seq_cst, RL_INFO) + 1, rl::mo_seq_cst, RL_INFO);
    }
  }

  void after() { RL_ASSERT(taken(RL_INFO) == threads * rounds); }

  rl::mutex mutex;
  rl::atomic<int> state;
  rl::atomic<int> sequence;
  rl::var<int> taken;
};

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): the benchmark reports a peer that dies
  std::ostringstream unread;
  rl::test_params parameters;
  parameters.iteration_count = 300'000;
  parameters.output_stream = parameters.progress_stream = &unread;
  const heapbeat::bench::Stopwatch watch;
  if (!rl::simulate<Handover>(parameters)) return 1;
  const auto schedules = static_cast<double>(parameters.stop_iteration);
  std::println("{:.0f}", schedules * threads * rounds * operations_in_a_round / watch.seconds());
}
