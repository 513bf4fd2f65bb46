#include "report/json_report.hpp"

#include <array>
#include <ranges>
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

/// Writes `open`, then each item through `write` with commas in between, then `close`.
void write_all(Output& out, std::string_view open, auto&& items, const auto& write, std::string_view close) {
  out << open;
  bool is_first = true;
  for (const auto& item : items) {
    if (!std::exchange(is_first, false)) out << ",";
    write(item);
  }
  out << close;
}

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
  write_all(out_, R"(],"runs":[)", playthrough.runs, [&](const play::TaskRun& run) { write_run(run, state); }, "]");
  // A run on real threads may have ended while a task was being created.
  const auto is_created = [](const trace::TaskState& task) { return task.use > 0; };
  const auto status = [&](const auto& task) { write_label(task) << R"(:")" << play::status_word(task) << R"(")"; };
  write_all(out_, R"(,"tasks":{)", state.tasks | std::views::filter(is_created), status, "}");
  const auto count = [&](Verdict it) { out_ << R"(")" << name_of(it) << R"(":)" << playthrough.count(it); };
  write_all(out_, R"(,"expects":{)",
            std::array{Verdict::held, Verdict::failed, Verdict::unreached, Verdict::not_checked}, count, "}");
  out_ << R"(,"end":{"reason":")" << name_of(*state.ending) << R"(")";
  out_ << R"(,"invariant":)"
       << (playthrough.breach ? json_string(std::string{name_of(playthrough.breach->invariant)}) : "null");
  out_ << R"(,"unapplied":)" << playthrough.unapplied.size();
  if (!playthrough.limit.empty()) out_ << R"(,"limit":)" << json_string(playthrough.limit);
  write_state(state);
  out_ << "}}\n";
}

Output& JsonReport::write_label(const trace::TaskState& task) {
  if (scenario_.is_heap_only) {
    out_ << R"(")" << format::HeapKey::due_at(task.due).value;
  } else {
    out_ << open_names_[play::name_id(scenario_, task)];
  }
  if (task.use > 1) out_ << "#" << task.use;
  return out_ << R"(")";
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
  // On real threads a script may go on while another thread is in the middle of a sift.
  const auto shown = [&](trace::TaskId task) { return task == trace::no_task ? state.heap.key : task; };
  const auto exists = [&](trace::TaskId task) { return shown(task) != trace::no_task; };
  write_all(out_, "[", tasks | std::views::filter(exists), [&](auto it) { write_label(state.tasks[shown(it)]); }, "]");
}

void JsonReport::write_state(const trace::State& state) {
  out_ << R"(,"at":)" << state.now.count() << R"(,"pool":")" << name_of(state.pool) << R"(","heap":)";
  write_labels(state.heap.slots, state);
  out_ << R"(,"capacity":)" << state.heap.capacity;
  const auto name = [&](Slot it) -> Output& {
    return out_ << json_string(play::thread_name(scenario_, state.threads[it]));
  };
  write_all(out_, R"(,"waiting":[)", state.waiting, name, "]");
  const auto has_timer = [&](Slot slot) { return play::has_timer(state.threads[slot]); };
  const auto timer = [&](Slot slot) { name(slot) << ":" << state.threads[slot].deadline.count(); };
  write_all(out_, R"(,"timers":{)", state.waiting | std::views::filter(has_timer), timer, "}");
  std::vector<Slot> workers = threads_in_order(state);
  std::erase_if(workers, [&](Slot slot) { return state.threads[slot].kind != trace::ThreadKind::worker; });
  const auto role = [&](Slot slot) { name(slot) << R"(:")" << play::role_word(state, slot) << R"(")"; };
  write_all(out_, R"(,"workers":{)", workers, role, "}");
  const trace::Counts& counts = state.counts;
  out_ << R"(,"counts":{"compares":)" << counts.compares << R"(,"signals":)" << counts.signals << R"(,"waits":)"
       << counts.waits << R"(,"timed_waits":)" << counts.timed_waits << R"(,"wake_ups":)" << counts.wake_ups
       << R"(,"wasted_wake_ups":)" << counts.wasted_wake_ups << "}";
}

void JsonReport::write_run(const play::TaskRun& run, const trace::State& state) {
  out_ << R"({"task":)";
  write_label(state.tasks[run.task]) << R"(,"run":)" << run.number << R"(,"worker":"w)" << run.worker << R"(","due":)"
                                     << run.due.count() << R"(,"start":)" << run.start.count() << R"(,"end":)";
  if (run.outcome == trace::RunOutcome::unfinished) {
    out_ << "null";
  } else {
    out_ << run.end.count();
  }
  out_ << R"(,"outcome":")" << name_of(run.outcome) << R"("})";
}

}  // namespace heapbeat::report
