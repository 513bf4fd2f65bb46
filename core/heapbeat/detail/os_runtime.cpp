#include "heapbeat/detail/os_runtime.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <new>
#include <utility>

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace heapbeat {
namespace {

/// By default Linux fires a thread's timers up to 50 microseconds late, to batch them.
void ask_for_punctual_timers() {
#ifdef __linux__
  prctl(PR_SET_TIMERSLACK, 1UL);
#endif
}

}  // namespace

std::stop_source OsRuntime::Control::raise_interrupt() {
  const std::lock_guard lock{mutex_};
  interrupted_.store(true);
  woken_.notify_one();
  return stop_source_ ? *stop_source_ : std::stop_source{std::nostopstate};
}

std::stop_source* OsRuntime::Control::forward_interrupts(std::stop_source* source) {
  std::unique_lock lock{mutex_};
  std::stop_source* const replaced = std::exchange(stop_source_, source);
  lock.unlock();
  if (source && is_interrupted()) source->request_stop();
  return replaced;
}

Wake OsRuntime::Control::sleep(Nanos timeout) {
  // Built for a glibc before 2.30, as conda's compiler does, wait_until moves its deadline to the system clock. There
  // `forever` would overflow, and the wait would spin. The cap is over a century.
  const std::chrono::steady_clock::time_point deadline{deadline_after(now(), std::min(timeout, max_delay))};
  std::unique_lock lock{mutex_};
  if (!woken_.wait_until(lock, deadline, [this] { return is_roused_ || is_interrupted(); })) return Wake::timeout;
  return is_roused_ ? Wake::signal : Wake::interrupt;
}

Wake OsRuntime::Condition::wait(Mutex& mutex, Nanos timeout) {
  Control& self = current();
  self.next_waiter_ = newest_ ? std::exchange(newest_->next_waiter_, &self) : &self;
  newest_ = &self;

  mutex.unlock();
  const Wake wake = self.sleep(timeout);
  mutex.lock();

  unlink(self);
  self.is_roused_ = false;
  rouse_oldest_if_signalled();

  // A signal that came while this thread was on its way back counts, or it would be lost.
  return std::exchange(self.is_signalled_, false) ? Wake::signal : wake;
}

const OsRuntime::Control* OsRuntime::Condition::signal_next() {
  Control* waiter = newest_->next_waiter_;
  while (waiter->is_signalled_) waiter = waiter->next_waiter_;
  waiter->is_signalled_ = true;
  rouse_oldest_if_signalled();
  return waiter;
}

void OsRuntime::Condition::rouse_oldest_if_signalled() {
  Control* const oldest = newest_ ? newest_->next_waiter_ : nullptr;
  if (!oldest || !oldest->is_signalled_ || oldest->is_roused_) return;
  {
    const std::lock_guard lock{oldest->mutex_};
    oldest->is_roused_ = true;
  }
  // The waiter cannot return and end before it has the mutex, which the caller holds.
  oldest->woken_.notify_one();
}

void OsRuntime::Condition::unlink(Control& waiter) {
  Control* previous = newest_;
  while (previous->next_waiter_ != &waiter) previous = previous->next_waiter_;
  previous->next_waiter_ = waiter.next_waiter_;
  if (newest_ == &waiter) newest_ = previous == &waiter ? nullptr : previous;
}

OsRuntime::Control& OsRuntime::current() {
  // Never destroyed: a pool in a static variable joins its workers after the main thread's own variables have gone.
  alignas(Control) thread_local std::array<std::byte, sizeof(Control)> storage;
  thread_local auto* const control = new (storage.data()) Control;
  return *control;
}

OsRuntime::Thread OsRuntime::start(std::function<void()> body) {
  return Thread{[body = std::move(body)] {
    ask_for_punctual_timers();
    body();
  }};
}

}  // namespace heapbeat
