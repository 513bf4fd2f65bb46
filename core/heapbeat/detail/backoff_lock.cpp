#include "heapbeat/detail/backoff_lock.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

namespace heapbeat {
namespace {

using namespace std::chrono_literals;

void pause_processor() {
#if defined(__x86_64__) || defined(__i386__)
  __builtin_ia32_pause();
#elif defined(__aarch64__)
  asm volatile("yield");
#endif
}

}  // namespace

void set_once_clear(std::atomic<bool>& flag) {
  const auto try_to_set = [&] { return !flag.load(std::memory_order_relaxed) && !flag.exchange(true); };

  // Staying away lets the owner take the lock many times in a row, with its data still in its own cache.
  constexpr int shortest_pause = 32;
  constexpr int pause_before_yielding = 128;
  constexpr int longest_pause = 1024;
  for (int pauses = shortest_pause; pauses <= longest_pause; pauses *= 2) {
    for (int i = 0; i < pauses; ++i) pause_processor();
    if (try_to_set()) return;
    if (pauses < pause_before_yielding) continue;
    // The owner may need this very core: a thread that it has just woken often takes its place.
    std::this_thread::yield();
    if (try_to_set()) return;
  }
  for (auto nap = 20us; !try_to_set(); nap = std::min(2 * nap, 1000us)) std::this_thread::sleep_for(nap);
}

}  // namespace heapbeat
