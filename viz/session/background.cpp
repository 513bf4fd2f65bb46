#include "session/background.hpp"

#include <utility>

namespace heapbeat::session {

void Background::cancel() {
  if (job_) job_->cancel();
  dispose(std::move(job_));
  dispose(std::move(then_));
}

void Background::start(std::size_t bytes, const std::string& heading, Work work) {
  cancel();
  if (bytes <= quick_bytes) return work()();
  then_ = std::make_shared<Then>();
  job_ = std::make_shared<Job>(pump, [then = then_, work = std::move(work)] {
    Job::lower_priority();
    *then = work();
  });
  if (!heading.empty() && on_waiting) on_waiting(heading, job_);
}

bool Background::poll() {
  std::erase_if(disposals_, [](const auto& disposal) { return disposal->is_done(); });
  if (!job_ || !job_->is_done()) return false;
  const std::shared_ptr<Job> job = std::move(job_);
  std::shared_ptr<Then> then = std::move(then_);
  if (!job->is_cancelled()) {
    job->rethrow_failure();
    (*then)();
  }
  dispose(std::move(then));
  return true;
}

void Background::dispose(std::shared_ptr<const void> garbage) {
  if (!garbage || pump == Job::Pump::caller) return;
  disposals_.push_back(std::make_unique<Job>(pump, [garbage = std::move(garbage)]() mutable {
    Job::lower_priority();
    garbage.reset();
  }));
}

}  // namespace heapbeat::session
