#include "words/code/program.hpp"

#include <algorithm>
#include <deque>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "format/duration.hpp"
#include "format/vocabulary.hpp"
#include "support/job.hpp"
#include "words/assets.hpp"
#include "words/catalogue.hpp"
#include "words/code/java_text.hpp"

namespace heapbeat::words {
namespace {

using format::NameId, format::Step, format::StepId, format::TaskOptions, format::Verb;

format::Amount exactly(Nanos span) { return {span.count(), span.count()}; }

bool counts_its_runs(const TaskOptions& task) { return task.takes.size() > 1 || task.throws_on > 0; }

/// Says what a task's method does, since the panel does not show that unless it calls the pool.
std::string task_comment(const TaskOptions& task) {
  std::vector<std::string> spans;
  for (const format::Amount& takes : task.takes) {
    spans.push_back(format::duration_text(Nanos{takes.low}));
    if (takes.is_range) spans.back() += ".." + format::duration_text(Nanos{takes.high});
  }
  std::vector<std::string> notes;
  if (task.takes != std::vector{format::Amount{}}) {
    notes.push_back(text(task.ignores_interrupt ? "program.spins" : "program.takes",
                         {{"times", fmt::to_string(fmt::join(spans, text("program.then")))}}));
  }
  if (task.throws_on != TaskOptions::never)
    notes.push_back(text(task.throws_on > 0 ? "program.run_throws" : "program.throws", {{"run", task.throws_on}}));
  return fmt::to_string(fmt::join(notes, "; "));
}

/// The statements of a task's method that come after its `does`.
std::vector<std::string> task_statements(const TaskOptions& task) {
  std::vector<std::string> statements;
  for (std::size_t run = 1; run <= task.takes.size(); ++run) {
    const format::Amount& takes = task.takes[run - 1];
    if (takes.high <= 0 && !takes.is_range) continue;
    const std::string test =
        task.takes.size() == 1 ? "" : fmt::format("if (run {} {}) ", run < task.takes.size() ? "==" : ">=", run);
    statements.push_back(
        test + (task.ignores_interrupt ? fmt::format("spin({});", java_durations({takes})) : java_sleep(takes)));
  }
  const std::string test = task.throws_on > 0 ? fmt::format("if (run == {}) ", task.throws_on) : "";
  if (task.throws_on != TaskOptions::never) statements.push_back(test + "throw new IllegalStateException();");
  return statements;
}

class ProgramWriter {
 public:
  ProgramWriter(const format::Scenario& scenario, bool is_whole) : scenario_{scenario}, is_whole_{is_whole} {
    program_.line_of_step.assign(scenario.steps.size(), Program::no_line);
    const auto is_shutdown = [](const Step& step) {
      return step.verb == Verb::shutdown || step.verb == Verb::shutdown_now;
    };
    const auto shutdown = std::ranges::find_if(scenario.steps, is_shutdown);
    first_shutdown_ = static_cast<StepId>(shutdown - scenario.steps.begin());
    // Unless the only shutdowns stand plainly in main, one may come at any moment.
    const format::Steps& main = scenario.scripts.front().steps;
    const auto in_main = std::ranges::count_if(main, [&](StepId id) { return is_shutdown(scenario.steps[id]); });
    if (in_main != std::ranges::count_if(scenario.steps, is_shutdown)) first_shutdown_ = 0;
    if (!scenario.is_heap_only) declare_futures();
  }

  Program write() {
    is_setup_ = true;
    open_main();
    const format::Steps& main = scenario_.scripts.front().steps;
    for (std::size_t index = 0; index < main.size(); ++index) {
      is_setup_ = index < scenario_.setup_length;
      if (index == scenario_.setup_length && scenario_.final_expect)
        program_.line_of_step[*scenario_.final_expect] = next_line();
      write_step(main[index]);
    }
    program_.end_of_main = program_.lines.size();
    is_setup_ = is_in_main_ = false;
    for (; !methods_.empty(); methods_.pop_front()) methods_.front()();
    return std::move(program_);
  }

 private:
  struct FutureField {
    std::string name;
    bool is_list = false;  // it keeps every future of that name, and null for a task that was rejected
  };

  std::uint32_t next_line() const { return static_cast<std::uint32_t>(program_.lines.size()); }
  void add(std::string code) {
    program_.lines.push_back({.depth = depth_, .code = std::move(code), .is_setup = is_setup_});
  }
  void declare(std::string member) {
    if (is_whole_) program_.members.push_back(std::move(member));
  }

  /// A script goes on after an exception, and a task does not.
  void add_call(StepId id, const std::string& code, std::string_view caught = "") {
    const bool is_tried = !caught.empty() && !is_in_task_;
    program_.line_of_step[id] = next_line();
    add(is_tried ? fmt::format("try {{ {} }}", code) : code);
    program_.lines.back().step = id;
    if (is_tried) add(fmt::format("catch ({} e) {{ log(e); }}", caught));
  }

  bool may_be_rejected(StepId id) const {
    return first_shutdown_ < scenario_.steps.size() && (!is_in_main_ || id >= first_shutdown_);
  }

  /// Only a future that some step uses gets a field.
  void declare_futures() {
    for (const Step& step : scenario_.steps) {
      const bool uses_future = step.verb == Verb::cancel || step.verb == Verb::get || step.verb == Verb::remove;
      if (uses_future) futures_[step.name].is_list |= step.use != Step::newest;
    }
    const format::Steps& main = scenario_.scripts.front().steps;
    for (StepId id = 0; id < scenario_.steps.size() && first_shutdown_ < scenario_.steps.size(); ++id) {
      const auto field =
          scenario_.steps[id].verb == Verb::schedule ? futures_.find(scenario_.steps[id].name) : futures_.end();
      if (field != futures_.end())
        field->second.is_list |= id >= first_shutdown_ || !std::ranges::binary_search(main, id);
    }
    for (auto& [name, field] : futures_) {
      field.name = names_.claim(scenario_.names[name] + (field.is_list ? " futures" : " future"));
      declare(fmt::format(
          fmt::runtime(field.is_list
                           ? "static final List<Future<?>> {} = Collections.synchronizedList(new ArrayList<>());"
                           : "static volatile Future<?> {};"),
          field.name));
    }
  }

  void open_main() {
    if (scenario_.is_heap_only) {
      add("queue = new PoolQueue();");
      program_.lines.back().comment = text("program.pool_queue");
    } else {
      const auto workers = std::ranges::find(scenario_.pool, format::Setting::Key::workers, &format::Setting::key);
      add(fmt::format("pool = new ScheduledThreadPoolExecutor({});",
                      workers == scenario_.pool.end() ? 1 : workers->value));
      for (const format::Setting& setting : scenario_.pool) {
        if (setting.key != format::Setting::Key::workers) add(fmt::format("pool.{};", java_setter(setting)));
      }
    }
    for (std::size_t script = 1; script < scenario_.scripts.size(); ++script)
      start_thread(scenario_.scripts[script].thread, scenario_.scripts[script].steps, {});
    for (const format::WhatIf& what_if : scenario_.what_ifs) {
      // A heap scenario has no clock by which a second thread could find its moment.
      if (!scenario_.is_heap_only) start_thread("what-if", what_if.steps, what_if.at);
    }
  }

  void start_thread(const std::string& name, const format::Steps& steps, Nanos wait) {
    const std::string method = names_.claim(name, "thread");
    add(fmt::format("start({}, run -> {}());", java_string(name), method));
    methods_.emplace_back([=, this, &steps] {
      is_in_task_ = false;
      write_block(fmt::format("static void {}() throws Exception {{", method), [&] {
        if (wait > Nanos{}) add(java_sleep(exactly(wait)));
        write_steps(steps);
      });
    });
  }

  void write_block(std::string opening, const std::function<void()>& write_body) {
    if (!is_in_main_ && depth_ == 0) surely_scheduled_.clear();
    add(std::move(opening));
    ++depth_;
    write_body();
    --depth_;
    add("}");
  }

  void write_steps(const format::Steps& steps) {
    for (const StepId id : steps) write_step(id);
  }

  void write_step(StepId id) {
    Job::checkpoint();
    const Step& step = scenario_.steps[id];
    if (step.is_remark()) {
      program_.line_of_step[id] = last_call_;
      return;
    }
    const std::uint32_t first = next_line();
    if (step.verb == Verb::repeat) {
      const std::string counter = depth_ < 3 ? std::string(1, "ijk"[depth_]) : fmt::format("pass{}", depth_);
      write_block(fmt::format("for ({2} {0} = 0; {0} < {1}; {0}++) {{", counter, java_number(step.times),
                              step.times > INT32_MAX ? "long" : "int"),
                  [&] {
                    write_steps(step.body);
                    if (step.times == 0) surely_scheduled_.clear();
                  });
    } else if (scenario_.is_heap_only) {
      write_heap_call(id, step);
    } else {
      write_pool_call(id, step);
    }
    last_call_ = is_setup_ ? Program::no_line : first;
  }

  void write_heap_call(StepId id, const Step& step) {
    const auto key = [](const Step& insert) {
      return insert.amount.is_range ? fmt::format("(int) between({}, {})", insert.amount.low, insert.amount.high)
                                    : std::to_string(insert.amount.low);
    };
    std::vector<std::string> keys;
    for (const StepId insert : step.body) {
      keys.push_back(key(scenario_.steps[insert]));
      program_.line_of_step[insert] = next_line();
    }
    switch (step.verb) {
      case Verb::insert: return add_call(id, fmt::format("queue.offer({});", key(step)));
      case Verb::insert_each: return add_call(id, fmt::format("queue.addAll(List.of({}));", fmt::join(keys, ", ")));
      case Verb::remove: return add_call(id, fmt::format("queue.remove({});", name_text(scenario_, step.name)));
      default: return add_call(id, step.verb == Verb::extract ? "queue.poll();" : "queue.clear();");
    }
  }

  void write_pool_call(StepId id, const Step& step) {
    const std::string timeout = step.timeout ? java_durations({exactly(*step.timeout)}) : "";
    switch (step.verb) {
      case Verb::schedule: return write_schedule(id, step);
      case Verb::schedule_each: return write_steps(step.body);
      case Verb::sleep: return add_call(id, java_sleep(step.amount));
      case Verb::cancel: return write_future_call(id, step, fmt::format("{{}}.cancel({});", step.interrupt));
      case Verb::get: return write_future_call(id, step, "{}.get(" + timeout + ");", "Exception");
      case Verb::remove: return write_future_call(id, step, "pool.remove((Runnable) {});");
      case Verb::purge: return add_call(id, "pool.purge();");
      case Verb::poll: return add_call(id, fmt::format("log(pool.getQueue().poll({}));", timeout));
      case Verb::clear: return add_call(id, "pool.getQueue().clear();");
      case Verb::prestart: return add_call(id, "pool.prestartAllCoreThreads();");
      case Verb::set: return write_set(id, step);
      case Verb::shutdown: return add_call(id, "pool.shutdown();");
      case Verb::shutdown_now: return add_call(id, "log(pool.shutdownNow());");
      default: return add_call(id, fmt::format("log(pool.awaitTermination({}));", timeout));
    }
  }

  /// A core size can clash only with a maximum, and a keep-alive only with the idle timeout.
  bool may_be_refused(const format::Setting& setting) {
    using Key = format::Setting::Key;
    if (keys_ever_set_.empty()) {
      for (const format::Setting& each : scenario_.pool) keys_ever_set_.insert(each.key);
      for (const Step& step : scenario_.steps) {
        for (const format::Setting& each : step.settings) keys_ever_set_.insert(each.key);
      }
    }
    const bool has_maximum = keys_ever_set_.contains(Key::max_workers);
    switch (setting.key) {
      case Key::workers:
      case Key::max_workers: return setting.value < 0 || has_maximum;
      case Key::keep_alive: return setting.value < (keys_ever_set_.contains(Key::idle_timeout) ? 1 : 0);
      default: return setting.key == Key::idle_timeout && keys_ever_set_.contains(Key::keep_alive);
    }
  }

  void write_set(StepId id, const Step& step) {
    std::vector<std::string> calls;
    bool may_throw = false;
    for (const format::Setting& setting : step.settings) {
      calls.push_back(fmt::format("pool.{};", java_setter(setting)));
      may_throw |= may_be_refused(setting);
    }
    add_call(id, fmt::to_string(fmt::join(calls, " ")), may_throw ? "RuntimeException" : "");
  }

  /// `call` has {} where the future goes. A step on a task that has not been scheduled does nothing.
  void write_future_call(StepId id, const Step& step, const std::string& call, std::string_view caught = "") {
    const FutureField& field = futures_.at(step.name);
    const std::string future = field.is_list ? fmt::format("nth({}, {})", field.name, step.use) : field.name;
    const bool exists = !field.is_list && surely_scheduled_.contains(step.name);
    add_call(id, (exists ? "" : fmt::format("if ({} != null) ", future)) + fmt::format(fmt::runtime(call), future),
             caught);
    program_.lines[program_.line_of_step[id]].task = field.name;
  }

  void write_schedule(StepId id, const Step& step) {
    const TaskOptions& task = scenario_.task_options[step.options];
    const std::string comment = task_comment(task);
    const std::string name = task_name(step, task, comment);
    // A Runnable that counts its runs must be a new one each time that the line is executed.
    const std::string runnable =
        counts_its_runs(task) && (step.is_in_batch || !is_in_main_) ? new_task(step, name) : name;
    std::string call = task.repeat == Repeat::once
                           ? fmt::format("pool.schedule({}, {})", runnable, java_durations({step.amount}))
                           : fmt::format("pool.schedule{}({}, {})",
                                         task.repeat == Repeat::fixed_rate ? "AtFixedRate" : "WithFixedDelay", runnable,
                                         java_durations({step.amount, exactly(task.period)}));
    if (const auto field = futures_.find(step.name); field != futures_.end())
      call =
          fmt::format(fmt::runtime(field->second.is_list ? "keep({}, () -> {})" : "{} = {}"), field->second.name, call);
    add_call(id, call + ";", may_be_rejected(id) ? "RuntimeException" : "");
    surely_scheduled_.insert(step.name);
    program_.lines[program_.line_of_step[id]].task = name;
    if (task.does.empty()) program_.lines[program_.line_of_step[id]].comment = comment;
  }

  std::string new_task(const Step& step, const std::string& method) const {
    return fmt::format("task({}, n -> {}(n))", java_string(scenario_.names[step.name]), method);
  }

  /// The name of both a Runnable and the method that it calls. Steps that schedule the same work share them.
  std::string task_name(const Step& step, const TaskOptions& task, const std::string& comment) {
    const bool is_shared = task.does.empty() && !counts_its_runs(task);
    std::string& name = tasks_[{step.name, is_shared ? comment : std::to_string(step.options)}];
    if (!name.empty()) return name;
    name = names_.claim(scenario_.names[step.name]);
    if (is_whole_) declare(fmt::format("static final Runnable {} = {};", name, new_task(step, name)));
    const std::string opening = fmt::format("static void {}(int run) throws Exception {{", name);
    if (task.does.empty()) {
      if (is_whole_) declare(fmt::format("{} {} }}", opening, fmt::join(task_statements(task), " ")));
      return name;
    }
    methods_.emplace_back([this, opening, &task] {
      is_in_task_ = true;
      write_block(opening, [&] {
        write_steps(task.does);
        for (std::string& statement : task_statements(task)) add(std::move(statement));
      });
    });
    return name;
  }

  const format::Scenario& scenario_;
  const bool is_whole_;
  Program program_;
  JavaNames names_;
  std::map<NameId, FutureField> futures_;
  std::map<std::pair<NameId, std::string>, std::string> tasks_;
  std::deque<std::function<void()>> methods_;  // each writes one, once main is done
  std::set<NameId> surely_scheduled_;          // by the earlier lines of the method that is being written
  std::set<format::Setting::Key> keys_ever_set_;
  StepId first_shutdown_ = 0;  // no schedule in main before this step can be rejected
  std::uint32_t last_call_ = Program::no_line;
  int depth_ = 0;
  bool is_setup_ = false;
  bool is_in_main_ = true;
  bool is_in_task_ = false;
};

}  // namespace

Program program_of(const format::Scenario& scenario, bool is_whole) {
  return ProgramWriter{scenario, is_whole}.write();
}

std::string java_file(const format::Scenario& scenario, std::string_view class_name, Nanos end) {
  const Program program = program_of(scenario, true);
  std::string main;
  std::string members;
  for (std::size_t index = 0; index < program.lines.size(); ++index) {
    const ProgramLine& line = program.lines[index];
    const bool is_in_main = index < program.end_of_main;
    const std::string indent(4 * static_cast<std::size_t>(line.depth + (is_in_main ? 2 : 1)), ' ');
    std::string& part = is_in_main ? main : members;
    if (!is_in_main && line.code.starts_with("static")) part += '\n';
    part += indent + line.code + (line.comment.empty() ? "" : "  // " + line.comment) + '\n';
    if (scenario.is_heap_only && line.step != ProgramLine::no_step) part += indent + "log(queue);\n";
  }
  members += '\n';
  for (const std::string& member : program.members) members += "    " + member + '\n';

  constexpr std::chrono::milliseconds margin{250};
  std::string source{asset("java/Demo.java.in")};
  const Blanks blanks{{"members", members},
                      {"main", main},
                      {"end", java_number((std::chrono::ceil<std::chrono::milliseconds>(end) + margin).count())},
                      {"title", java_string(scenario.title)},
                      {"class", JavaNames{}.claim(class_name, "Demo")},
                      {"seed", fmt::format("{:#x}L", scenario.seed)}};
  // Each blank is found in the template before any is filled, so that none is looked for in a user's text.
  std::map<std::size_t, const Blank*, std::greater<>> places;
  for (const Blank& blank : blanks) places[source.find(fmt::format("@{}@", blank.name))] = &blank;
  for (const auto& [at, blank] : places) source.replace(at, blank->name.size() + 2, blank->value);
  return java_in_ascii(source);
}

}  // namespace heapbeat::words
