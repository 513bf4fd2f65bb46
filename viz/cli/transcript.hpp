#pragma once

#include <mutex>

#include "play/play.hpp"
#include "report/output.hpp"
#include "trace/idle_folder.hpp"
#include "words/failure_notes.hpp"

namespace heapbeat::cli {

/// Implements `run --narrate`: writes each step's caption on a line, and forwards step results to another listener.
class Transcript final : public play::Listener {
 public:
  Transcript(const format::Scenario& scenario, bool is_live, report::Output& output, play::Listener& next);

  void on_event(const trace::Event& event, const trace::State& state) override;
  void on_step(std::size_t script, std::size_t index, const play::Result& result, const trace::State& state) override {
    next_.on_step(script, index, result, state);
  }
  std::uint32_t on_failure(const std::vector<play::Failure>& failures) override { return notes_.add(failures); }
  bool wants_more() override;

 private:
  void write(const trace::Event& event);

  const format::Scenario& scenario_;
  bool is_live_;
  report::Output& out_;
  play::Listener& next_;
  trace::IdleFolder idle_folder_;
  trace::State state_;  // lags behind the player's state, because idle_folder_ holds events back
  words::FailureNotes notes_;
  std::size_t bytes_written_ = 0;
  std::mutex mutex_;  // on real threads the watching thread flushes while others write
};

}  // namespace heapbeat::cli
