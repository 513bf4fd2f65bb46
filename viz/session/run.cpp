#include "session/run.hpp"

#include <exception>
#include <utility>

namespace heapbeat::session {

Run::Run(format::Scenario scenario, const play::Options& options)
    : scenario_{std::make_shared<const format::Scenario>(std::move(scenario))},
      is_live_{play::is_live(*scenario_, options)},
      producer_{[this, options] { produce(options); }} {}

Run::~Run() {
  abandon();
  producer_.join();
}

void Run::produce(const play::Options& options) {
  std::string failure;
  try {
    play::play(*scenario_, options, *this);
  } catch (const std::exception& error) {
    failure = error.what();
  }
  const std::lock_guard lock{mutex_};
  failure_ = std::move(failure);
  has_stopped_ = true;
  changed_.notify_all();
}

void Run::on_event(const trace::Event& event, const trace::State& state) { recording_.on_event(event, state); }

bool Run::is_far_ahead() const {
  constexpr std::uint64_t lead = 1'000'000;
  return !is_live_ && recording_.end().events > viewed_events_ + lead;
}

bool Run::wants_more() {
  std::unique_lock lock{mutex_};
  changed_.wait(lock, [this] { return is_abandoned_ || !is_far_ahead(); });
  return !is_abandoned_;
}

void Run::keep_ahead_of(std::uint64_t events) {
  const std::lock_guard lock{mutex_};
  viewed_events_ = events;
  if (!is_far_ahead()) changed_.notify_all();
}

void Run::await_briefly() {
  std::unique_lock lock{mutex_};
  if (!is_live_) changed_.wait_for(lock, std::chrono::milliseconds{8}, [this] { return has_stopped_; });
}

bool Run::is_producing() const {
  const std::lock_guard lock{mutex_};
  return !has_stopped_ && !is_far_ahead();
}

void Run::abandon() {
  const std::lock_guard lock{mutex_};
  is_abandoned_ = true;
  changed_.notify_all();
}

bool Run::has_stopped() const {
  const std::lock_guard lock{mutex_};
  return has_stopped_;
}

std::string Run::take_failure() {
  const std::lock_guard lock{mutex_};
  return std::exchange(failure_, {});
}

}  // namespace heapbeat::session
