#include "support/job.hpp"

#include <sys/resource.h>
#include <utility>

#include "support/fiber.hpp"

namespace heapbeat {
namespace {

/// As much as a main thread gets, since a job may call any library. Only the pages that it touches cost memory.
constexpr std::size_t job_stack_bytes = (std::size_t{8} << 20) / memory_divisor;
constexpr std::chrono::milliseconds slice{1};

struct Cancelled {};

thread_local Job* current_job = nullptr;

}  // namespace

Job::Job(Pump pump, std::function<void()> work) : pump_{pump}, fiber_{std::make_unique<Fiber>(job_stack_bytes)} {
  fiber_->assign([this, work = std::move(work)] {
    try {
      work();
    } catch (const Cancelled&) {
      return;
    } catch (...) {
      failure_ = std::current_exception();
    }
  });
  if (pump == Pump::thread) thread_ = std::thread{[this] { pump_to_end(); }};
}

Job::~Job() {
  cancel();
  thread_.joinable() ? thread_.join() : pump_to_end();
}

void Job::run_slice() {
  slice_end_ = Clock::now() + slice;
  Job* const outer = std::exchange(current_job, this);
  fiber_->resume();
  current_job = outer;
  if (!fiber_->has_work()) fiber_.reset();
  const std::lock_guard lock{mutex_};
  ++slices_;
  is_done_ = fiber_ == nullptr;
  changed_.notify_all();
}

void Job::pump_to_end() {
  while (fiber_) {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return !is_parked_; });
    lock.unlock();
    run_slice();
  }
}

bool Job::advance(std::chrono::nanoseconds time) {
  const Clock::time_point end = Clock::now() + time;
  do {
    if (thread_.joinable()) {
      std::unique_lock lock{mutex_};
      changed_.wait_for(lock, slice, [this, seen = slices_] { return slices_ != seen || !can_run(); });
    } else if (is_runnable()) {
      run_slice();
    }
  } while (is_runnable() && Clock::now() < end);
  return is_runnable();
}

bool Job::is_runnable() const {
  const std::lock_guard lock{mutex_};
  return can_run();
}

bool Job::is_done() const {
  const std::lock_guard lock{mutex_};
  return is_done_;
}

void Job::rethrow_failure() {
  if (is_done() && failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Job::cancel() {
  is_cancelled_.store(true);
  unpark();
}

void Job::unpark() {
  const std::lock_guard lock{mutex_};
  has_permit_ = !std::exchange(is_parked_, false);
  changed_.notify_all();
}

bool Job::yield() {
  Job* const job = current_job;
  if (job && Clock::now() >= job->slice_end_) job->fiber_->suspend();
  return !job || !job->is_cancelled();
}

void Job::checkpoint() {
  if (!yield()) throw Cancelled{};
}

void Job::checkpoint(double progress) {
  if (current_job) current_job->progress_.store(progress);
  checkpoint();
}

void Job::lower_priority() {
  if (current_job->pump_ == Pump::thread) setpriority(PRIO_PROCESS, 0, 15);  // on Linux, 0 is this thread alone
}

bool Job::park() {
  Job& job = *current_job;
  std::unique_lock lock{job.mutex_};
  job.is_parked_ = !std::exchange(job.has_permit_, false) && !job.is_cancelled();
  lock.unlock();
  job.fiber_->suspend();
  return !job.is_cancelled();
}

}  // namespace heapbeat
