#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <deque>
#include <latch>
#include <map>
#include <mutex>
#include <random>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include <doctest/doctest.h>

#include "heapbeat/scheduled_executor.hpp"

namespace heapbeat {
namespace {

using namespace std::chrono_literals;

constexpr int pools = 100;
constexpr int clients_per_pool = 8;
constexpr int operations_per_client = 1250;
constexpr int most_workers = 6;
constexpr int runs_of_periodic = 3;

struct Thrown {};

/// What is known of one task.
struct Ticket {
  Future<void> future;  // not valid if the task was rejected
  bool is_periodic = false;
  bool throws = false;
  bool raced_shutdown = false;
  int runs = 0;  // not atomic, so that ThreadSanitizer sees runs that overlap
  std::atomic<int> cancels_won{0};

  void run() {
    ++runs;
    if (is_periodic ? runs == runs_of_periodic : throws) throw Thrown{};
  }
};

/// A client's newest task, for the others to meddle with.
struct Notice {
  std::mutex mutex;
  Ticket* ticket = nullptr;
};

class Client {
 public:
  Client(ScheduledExecutor& pool, std::array<Notice, clients_per_pool>& notices, int seed)
      : pool_{pool}, notices_{notices}, own_notice_{notices[seed % clients_per_pool]}, random_(seed) {}

  /// Every client shuts the pool down near its end, so that shutdowns race all else, and each other.
  void work(bool is_abrupt) {
    const int last_call = operations_per_client - 1 - below(operations_per_client / 10);
    for (int operation = 0; operation < operations_per_client; ++operation) {
      // Or, with few cores, one client would end the pool before the next has begun.
      if (below(8) == 0) std::this_thread::yield();
      if (operation != last_call) {
        operate();
      } else if (is_abrupt && below(2) == 0) {
        dispose_of(pool_.shutdown_now());
      } else {
        pool_.shutdown();
      }
    }
  }

  std::deque<Ticket> tickets;
  std::vector<std::uint64_t> dropped;  // the sequence numbers of handles that it did not run

 private:
  int below(int bound) { return static_cast<int>(random_() % bound); }

  void operate() {
    const int roll = below(100);
    if (roll < 55) return schedule();
    if (roll < 85) return meddle();
    if (roll < 93) return take_from_queue();
    change_setting();
  }

  void schedule() {
    Ticket& ticket = tickets.emplace_back();
    const int kind = below(40);
    ticket.is_periodic = kind < 2;
    ticket.throws = kind == 2;
    const auto run = [&ticket] { ticket.run(); };
    const auto delay = below(2) * below(2000) * 1us;
    try {
      ticket.future = kind == 0   ? pool_.schedule_at_fixed_rate(delay, 100us, run)
                      : kind == 1 ? pool_.schedule_with_fixed_delay(delay, 100us, run)
                      : kind < 10 ? pool_.schedule(
                                        delay, [run](const std::stop_token&) { run(); })
                                  : pool_.schedule(delay, run);
    } catch (const RejectedError&) {
      return;
    }
    ticket.raced_shutdown = pool_.is_shutdown();
    const std::lock_guard lock{own_notice_.mutex};
    own_notice_.ticket = &ticket;
  }

  void meddle() {
    Notice& notice = notices_[below(clients_per_pool)];
    std::unique_lock lock{notice.mutex};
    Ticket* const ticket = notice.ticket;
    lock.unlock();
    if (!ticket) return;
    switch (below(5)) {
      case 0: ticket->cancels_won += ticket->future.cancel(false); break;
      case 1: ticket->cancels_won += ticket->future.cancel(true); break;
      case 2: dispose_of(pool_.remove(ticket->future)); break;
      case 3: ticket->future.wait(20us); break;
      default: pool_.contains(ticket->future);
    }
  }

  void take_from_queue() {
    const int roll = below(40);
    if (roll == 0) dispose_of(pool_.clear());
    if (roll == 1) dispose_of(pool_.drain());
    if (roll > 1) dispose_of(roll < 10 ? pool_.remove_head() : roll < 20 ? pool_.poll(20us) : pool_.poll());
    // A shut-down pool does not notice that one of these took its last task.
    if (pool_.is_shutdown() || roll == 2) pool_.purge();
  }

  void change_setting() {
    switch (below(6)) {
      case 0: pool_.set_remove_on_cancel(below(2) == 0); break;
      case 1: pool_.set_idle_timeout(below(2) == 0); break;
      case 2: pool_.set_keep_alive((1 + below(1000)) * 1us); break;
      case 3: pool_.prestart(); break;
      case 4: pool_.set_max_size(most_workers + below(2)); break;
      default: pool_.set_core_size(below(most_workers + 1));
    }
  }

  void dispose_of(TaskHandle task) {
    if (!task) return;
    if (below(2) == 0) return task.run();
    dropped.push_back(task->sequence);
  }

  void dispose_of(std::vector<TaskHandle> tasks) {
    for (TaskHandle& task : tasks) dispose_of(std::move(task));
  }

  ScheduledExecutor& pool_;
  std::array<Notice, clients_per_pool>& notices_;
  Notice& own_notice_;
  std::mt19937 random_;
};

/// Empty if the task's runs do not fit its future.
std::string fate_of(const Ticket& ticket, bool was_dropped) {
  if (!ticket.future.valid()) return ticket.runs == 0 ? "rejected" : "";
  const int all_runs = ticket.is_periodic ? runs_of_periodic : 1;
  if (!ticket.future.is_cancelled()) {
    const Status wanted = ticket.is_periodic || ticket.throws ? Status::failed : Status::done;
    return ticket.future.status() == wanted && ticket.runs == all_runs && ticket.cancels_won == 0 && !was_dropped
               ? "ran"
               : "";
  }
  if (ticket.cancels_won > 0) return ticket.cancels_won == 1 && ticket.runs <= all_runs ? "cancelled" : "";
  if (ticket.runs >= all_runs) return "";
  if (was_dropped) return "returned";
  return ticket.is_periodic || ticket.raced_shutdown ? "ended by the shutdown" : "caught in a worker's hand";
}

TEST_CASE("after a million operations by eight clients, every task is accounted for") {
  std::map<std::string, int> all_fates;
  for (int round = 0; round < pools; ++round) {
    CAPTURE(round);
    const bool is_abrupt = round % 2 == 1;
    std::array<Notice, clients_per_pool> notices;
    std::deque<Client> clients;
    ScheduledExecutor pool{round % most_workers, {.after_run = [](const auto&... /*heard, so not printed*/) {}}};
    {
      std::latch start{clients_per_pool};
      std::vector<std::jthread> threads;
      for (int number = 0; number < clients_per_pool; ++number) {
        Client& client = clients.emplace_back(pool, notices, round * clients_per_pool + number);
        threads.emplace_back([&] {
          start.arrive_and_wait();
          client.work(is_abrupt);
        });
      }
    }
    // The pool is still alive, since its destructor would cancel a stranded task and so hide it.
    REQUIRE(pool.await_termination(1min));
    CHECK(pool.queue_size() == 0);

    std::set<std::uint64_t> dropped;
    for (const Client& client : clients) dropped.insert(client.dropped.begin(), client.dropped.end());
    std::map<std::string, int> fates;
    for (const Client& client : clients) {
      for (const Ticket& ticket : client.tickets)
        ++fates[fate_of(ticket, ticket.future.valid() && dropped.contains(ticket.future.info().sequence))];
    }
    REQUIRE(fates[""] == 0);
    REQUIRE(fates["caught in a worker's hand"] <= (is_abrupt ? pool.largest_pool_size() : 0));
    for (const auto& [fate, count] : fates) all_fates[fate] += count;
  }
  for (const std::string fate : {"ran", "cancelled", "rejected", "returned"})
    CHECK_MESSAGE(all_fates[fate] > 1000, fate);
}

}  // namespace
}  // namespace heapbeat
