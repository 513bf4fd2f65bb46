#pragma once

#include <string>
#include <vector>

#include "format/scenario.hpp"
#include "play/play.hpp"
#include "report/output.hpp"

namespace heapbeat::report {

/// Writes the report of docs/scenario-format.md while the run is played, so that no step's state is kept.
class JsonReport final : public play::ResultListener {
 public:
  JsonReport(const format::Scenario& scenario, Output& output);

  void on_step(std::size_t script, std::size_t index, const play::Result& result, const trace::State& state) override;
  bool wants_more() override { return !out_.has_failed(); }

  void finish(const play::Playthrough& playthrough);

 private:
  Output& write_label(const trace::TaskState& task);
  void write_result(const play::Result& result, const trace::State& state);
  void write_labels(const std::vector<trace::TaskId>& tasks, const trace::State& state);
  void write_state(const trace::State& state);
  void write_run(const play::TaskRun& run, const trace::State& state);

  const format::Scenario& scenario_;
  Output& out_;
  std::vector<std::string> open_names_;  // each name as a JSON string without its closing quote
  bool has_steps_ = false;
};

}  // namespace heapbeat::report
