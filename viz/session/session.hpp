#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "lessons/lessons.hpp"
#include "session/playback.hpp"
#include "session/run.hpp"

namespace heapbeat::session {

/// The scenario that is open, its run, and where the viewer is in it.
class Session {
 public:
  /// This and `open` throw a format::LoadError for a bad file, and then change nothing.
  Session(lessons::Source source, bool real_threads);
  void open(lessons::Source source);

  void set_real_threads(bool on);
  bool has_real_threads() const { return options_.real_threads; }

  /// A live run starts afresh.
  void restart();

  /// Returns whether the picture changed.
  bool advance(double seconds);

  std::string take_failure() { return run_->take_failure(); }

  const lessons::Source& source() const { return source_; }
  const Run& run() const { return *run_; }
  Playback& playback() { return *playback_; }
  const Playback& playback() const { return *playback_; }

 private:
  void start(format::Scenario scenario);

  lessons::Source source_;
  play::Options options_;
  std::unique_ptr<Run> run_;
  std::vector<std::unique_ptr<Run>> abandoned_;
  std::optional<Playback> playback_;
};

}  // namespace heapbeat::session
