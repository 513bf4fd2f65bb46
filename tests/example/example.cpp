#include <chrono>
#include <iostream>

#include <heapbeat/scheduled_executor.hpp>

int main() {
  using namespace std::chrono_literals;
  heapbeat::ScheduledExecutor pool{2};
  heapbeat::Future<void> tick = pool.schedule_at_fixed_rate(0ms, 20ms, [] { std::cout << "tick\n"; });
  heapbeat::Future<int> answer = pool.schedule(50ms, [] { return 42; });

  answer.wait();
  tick.cancel();
  pool.shutdown();
  if (!pool.await_termination(1min)) return 1;
  std::cout << "the answer is " << answer.get() << '\n';
}
