#include "session/session.hpp"

#include <utility>

#include "format/load.hpp"

namespace heapbeat::session {

Session::Session(lessons::Source source, bool real_threads) : options_{.real_threads = real_threads} {
  open(std::move(source));
}

void Session::open(lessons::Source source) {
  start(format::load(source.text, source.name));
  source_ = std::move(source);
}

void Session::set_real_threads(bool on) {
  if (std::exchange(options_.real_threads, on) != on) start(run_->scenario());
}

void Session::restart() {
  if (run_->is_live() || run_->recording().begin().events > 0) return start(run_->scenario());
  playback_->seek(0);
}

void Session::start(format::Scenario scenario) {
  if (run_) {
    run_->abandon();
    abandoned_.push_back(std::move(run_));
  }
  run_ = std::make_unique<Run>(std::move(scenario), options_);
  run_->await_briefly();
  playback_.emplace(*run_);
}

bool Session::advance(double seconds) {
  std::erase_if(abandoned_, [](const auto& run) { return run->has_stopped(); });
  return playback_->advance(seconds);
}

}  // namespace heapbeat::session
