#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "heapbeat/time.hpp"
#include "support/job.hpp"

namespace heapbeat::session {

/// Keeps slow work away from the frame, as a SwingWorker does: the work runs as a job, and what it returns is then
/// called by `poll`. One piece of work is under way at a time, and a new one cancels it.
class Background {
 public:
  using Then = std::function<void()>;

  /// It may use only what it has captured by value.
  using Work = std::function<Then()>;

  /// Work on a text of up to this many bytes fits into a frame, and so is done at once.
  static constexpr std::size_t quick_bytes = 50'000;

  explicit Background(Job::Pump its_pump) : pump{its_pump} {}

  /// `bytes` is the size of the text that the work is on. Work with a heading is work that the user waits for.
  void start(std::size_t bytes, const std::string& heading, Work work);
  void cancel();
  bool is_busy() const { return job_ != nullptr; }

  /// Gives the work this much of the caller's time, if the caller is its pump. Returns whether it wants more.
  bool work(Nanos time) { return job_ && pump == Job::Pump::caller && job_->advance(time); }

  /// Returns whether work has ended. Throws what it threw.
  bool poll();

  /// Lets go of something whose destructor may be slow: freeing a million tasks takes many frames.
  void dispose(std::shared_ptr<const void> garbage);

  /// Told of work with a heading that is not done at once.
  std::function<void(const std::string& heading, std::weak_ptr<Job>)> on_waiting;

  const Job::Pump pump;

 private:
  std::shared_ptr<Job> job_;
  std::shared_ptr<Then> then_;
  std::vector<std::unique_ptr<Job>> disposals_;
};

}  // namespace heapbeat::session
