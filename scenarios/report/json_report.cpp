#include "report/json_report.hpp"

#include <utility>

#include <nlohmann/json.hpp>

#include "format/heap_key.hpp"
#include "play/labels.hpp"
#include "support/enum_names.hpp"

namespace heapbeat::report {
namespace {

using trace::Slot;
using trace::Verdict;

std::string json_string(const std::string& text) { return nlohmann::json(text).dump(); }

/// Writes a comma before every item but the first.
class Commas {
 public:
  explicit Commas(Output& out) : out_{out} {}

  Output& next() { return std::exchange(is_first_, false) ? out_ : out_ << ","; }

 private:
  Output& out_;
  bool is_first_ = true;
};

}  // namespace

JsonReport::JsonReport(const format::Scenario& scenario, Output& output) : scenario_{scenario}, out_{output} {
  for (const std::string& name : scenario.names) {
    open_names_.push_back(json_string(name));
    open_names_.back().pop_back();
  }
  out_ << R"({"steps":[)";
}

void JsonReport::on_step(std::size_t script, std::size_t index, const play::Result& result, const trace::State& state) {
  if (std::exchange(has_steps_, true)) out_ << ",";
  out_ << R"({"thread":)" << json_string(scenario_.scripts[script].thread) << R"(,"index":)" << index
       << R"(,"result":)";
  write_result(result, state);
  write_state(state);
  out_ << "}";
}

void JsonReport::finish(const play::Playthrough& playthrough) {
  const trace::State& state = playthrough.end;
  out_ << R"(],"runs":[)";
  Commas runs{out_};
  for (const play::TaskRun& run : playthrough.runs) {
    runs.next();
    write_run(run, state);
  }
  out_ << R"(],"tasks":{)";
  Commas tasks{out_};
  for (const trace::TaskState& task : state.tasks) {
    if (task.use == 0) continue;  // a run on real threads ended while this task was being created
    tasks.next();
    write_label(task);
    out_ << R"(:")" << play::status_word(task) << R"(")";
  }
  out_ << R"(},"expects":{)";
  Commas expects{out_};
  for (const Verdict verdict : {Verdict::held, Verdict::failed, Verdict::unreached, Verdict::not_checked}) {
    expects.next() << R"(")" << name_of(verdict) << R"(":)" << playthrough.count(verdict);
  }
  out_ << R"(},"end":{"reason":")" << name_of(*state.ending) << R"(")";
  out_ << R"(,"invariant":)"
       << (playthrough.breach ? json_string(std::string{name_of(playthrough.breach->invariant)}) : "null");
  out_ << R"(,"unapplied":)" << playthrough.unapplied.size();
  if (!playthrough.limit.empty()) out_ << R"(,"limit":)" << json_string(playthrough.limit);
  write_state(state);
  out_ << "}}\n";
}

void JsonReport::write_label(const trace::TaskState& task) {
  if (scenario_.is_heap_only) {
    out_ << R"(")" << format::HeapKey::due_at(task.due).value;
  } else {
    out_ << open_names_[play::name_id(scenario_, task)];
  }
  if (task.use > 1) out_ << "#" << task.use;
  out_ << R"(")";
}

void JsonReport::write_thread(const trace::ThreadState& thread) {
  out_ << json_string(play::thread_name(scenario_, thread));
}

void JsonReport::write_result(const play::Result& result, const trace::State& state) {
  switch (result.kind) {
    case play::Result::Kind::null: out_ << "null"; break;
    case play::Result::Kind::yes: out_ << "true"; break;
    case play::Result::Kind::no: out_ << "false"; break;
    case play::Result::Kind::count: out_ << result.number; break;
    case play::Result::Kind::task: write_label(state.tasks[result.number]); break;
    case play::Result::Kind::tasks: write_labels(result.tasks, state); break;
    default: out_ << R"(")" << name_of(result.kind) << R"(")";
  }
}

void JsonReport::write_labels(const std::vector<trace::TaskId>& tasks, const trace::State& state) {
  out_ << "[";
  Commas labels{out_};
  for (const trace::TaskId task : tasks) {
    // On real threads a script may go on while another thread is in the middle of a sift.
    const trace::TaskId shown = task == trace::no_task ? state.heap.key : task;
    if (shown == trace::no_task) continue;
    labels.next();
    write_label(state.tasks[shown]);
  }
  out_ << "]";
}

void JsonReport::write_state(const trace::State& state) {
  out_ << R"(,"at":)" << state.now.count() << R"(,"pool":")" << name_of(state.pool) << R"(","heap":)";
  write_labels(state.heap.slots, state);
  out_ << R"(,"capacity":)" << state.heap.capacity << R"(,"waiting":[)";
  Commas waiting{out_};
  for (const Slot slot : state.waiting) {
    waiting.next();
    write_thread(state.threads[slot]);
  }
  out_ << R"(],"timers":{)";
  Commas timers{out_};
  for (const Slot slot : state.waiting) {
    if (!play::has_timer(state.threads[slot])) continue;
    timers.next();
    write_thread(state.threads[slot]);
    out_ << ":" << state.threads[slot].deadline.count();
  }
  out_ << R"(},"workers":{)";
  Commas workers{out_};
  for (const Slot slot : threads_in_order(state)) {
    if (state.threads[slot].kind != trace::ThreadKind::worker) continue;
    workers.next();
    write_thread(state.threads[slot]);
    out_ << R"(:")" << play::role_word(state, slot) << R"(")";
  }
  const trace::Counts& counts = state.counts;
  out_ << R"(},"counts":{"compares":)" << counts.compares << R"(,"signals":)" << counts.signals << R"(,"waits":)"
       << counts.waits << R"(,"timed_waits":)" << counts.timed_waits << R"(,"wake_ups":)" << counts.wake_ups
       << R"(,"wasted_wake_ups":)" << counts.wasted_wake_ups << "}";
}

void JsonReport::write_run(const play::TaskRun& run, const trace::State& state) {
  out_ << R"({"task":)";
  write_label(state.tasks[run.task]);
  out_ << R"(,"run":)" << run.number << R"(,"worker":"w)" << run.worker << R"(","due":)" << run.due.count()
       << R"(,"start":)" << run.start.count() << R"(,"end":)";
  if (run.outcome == trace::RunOutcome::unfinished) {
    out_ << "null";
  } else {
    out_ << run.end.count();
  }
  out_ << R"(,"outcome":")" << name_of(run.outcome) << R"("})";
}

}  // namespace heapbeat::report
