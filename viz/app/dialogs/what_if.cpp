#include <algorithm>
#include <map>
#include <stdexcept>

#include <fmt/format.h>

#include "app/commands.hpp"
#include "app/dialogs/dialogs.hpp"
#include "format/quoted.hpp"
#include "format/vocabulary.hpp"
#include "play/labels.hpp"
#include "support/enum_names.hpp"
#include "support/platform.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

/// Names the task as "name#N", the Nth use of its name, because a bare name would mean the newest such task.
std::string exact_name(const scene::Moment& moment, trace::TaskId id) {
  const trace::TaskState& task = moment.state.tasks[id];
  return format::quoted(
      fmt::format("{}#{}", name_text(moment.scenario, play::name_id(moment.scenario, task)), task.use));
}

std::string unused_name(const format::Scenario& scenario) {
  for (int number = 1;; ++number) {
    std::string name = fmt::format("new{}", number);
    if (!std::ranges::contains(scenario.names, name)) return name;
  }
}

/// Takes the what-if step that a button has asked for, if any. Returns whether the dialog stays open, as it does to
/// say why a step was refused.
bool take_step(Widgets& widgets, AppState& app, const std::string& step, std::string& refusal) {
  if (!refusal.empty()) widgets.paragraph(refusal, widgets.theme().danger.strong);
  if (step.empty()) return true;
  try {
    app.session.what_if(step);
    return false;
  } catch (const std::runtime_error& error) {
    refusal = error.what();
    return true;
  }
}

/// Draws a button, and returns whether it was pressed. The next widget goes on the same line.
bool offer(Widgets& widgets, std::string_view label, bool is_on = false) {
  const bool is_pressed = widgets.button(words::text_for("what_if", label), is_on);
  ImGui::SameLine();
  return is_pressed;
}

class WhatIfForm {
 public:
  explicit WhatIfForm(const session::Session& session)
      : time_{session.what_if_time()}, name_{unused_name(session.run().scenario())} {
    for (const Key key : enum_values<Key>)
      settings_[key] =
          session::setting_in(session.playback().track().main().cursor.state(), session.run().scenario(), key);
    workers_ = std::to_string(settings_[Key::workers]);
  }

  bool operator()(Widgets& widgets, AppState& app) {
    step_.clear();
    return draw_steps(widgets, app) && take_step(widgets, app, step_, refusal_);
  }

 private:
  using Key = format::Setting::Key;

  void draw_timing(Widgets& widgets, const scene::Moment& moment) const {
    const std::string_view key = !time_                         ? "what_if.too_late"
                                 : moment.is_live               ? "what_if.at_once"
                                 : moment.scenario.is_heap_only ? "what_if.after_operation"
                                                                : "what_if.when";
    widgets.paragraph(words::text(key, {{"time", moment.naming().time(time_.value_or(Nanos{}))}}),
                      widgets.theme().quiet.strong);
  }

  static void begin_row(Widgets& widgets, std::string_view label) {
    widgets.begin_row(label.empty() ? "" : words::text_for("what_if", label), 7.6F);
  }

  static bool field(Widgets& widgets, const std::string& name, std::string& value, bool has_label = true) {
    if (has_label) {
      widgets.make_room(8);
      widgets.text(words::text_for("what_if", name));
      ImGui::SameLine();
    }
    const bool is_entered = widgets.text_field(name, value, 4.5F);
    ImGui::SameLine();
    return is_entered;
  }

  bool draw_steps(Widgets& widgets, AppState& app) {
    const scene::Moment moment = app.session.playback().moment();
    draw_timing(widgets, moment);
    if (moment.scenario.is_heap_only) {
      draw_key_row(widgets);
    } else {
      draw_task_rows(widgets);
      draw_pool_rows(widgets);
    }
    draw_queue_rows(widgets, app, moment);
    ImGui::Separator();
    for (const std::string_view name : {"undo", "redo", is_in_browser ? "save" : "save_as"}) {
      if (command_button(widgets, app, name)) return false;
      ImGui::SameLine();
    }
    ImGui::NewLine();
    return !app.next_dialog;
  }

  void draw_key_row(Widgets& widgets) {
    begin_row(widgets, "add_key");
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    bool is_asked = field(widgets, "key", key_, false);
    is_asked |= widgets.button(words::text("what_if.insert"), true);
    if (is_asked) step_ = fmt::format("{{insert: {}}}", format::quoted(key_));
  }

  void draw_task_rows(Widgets& widgets) {
    begin_row(widgets, "add_task");
    widgets.text(words::text("what_if.delay"));
    ImGui::SameLine();
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    bool is_asked = field(widgets, "delay", delay_, false);
    is_asked |= field(widgets, "takes", takes_);
    is_asked |= field(widgets, "name", name_);
    is_asked |= widgets.button(words::text("what_if.schedule"), true);
    begin_row(widgets, "repeat");
    for (const Repeat repeat : {Repeat::once, Repeat::fixed_rate, Repeat::fixed_delay}) {
      if (widgets.button(words::text_for("what_if", name_of(repeat)), repeat == repeat_)) repeat_ = repeat;
      ImGui::SameLine();
    }
    if (repeat_ != Repeat::once) is_asked |= field(widgets, "period", period_);
    ImGui::NewLine();
    if (!is_asked) return;
    const std::string period =
        repeat_ == Repeat::once ? "" : fmt::format(", {}: {}", name_of(repeat_), format::quoted(period_));
    step_ = fmt::format("{{schedule: {}, delay: {}, takes: {}{}}}", format::quoted(name_), format::quoted(delay_),
                        format::quoted(takes_), period);
  }

  void draw_pool_rows(Widgets& widgets) {
    ImGui::Separator();
    begin_row(widgets, "workers");
    bool is_asked = field(widgets, "workers", workers_, false);
    is_asked |= widgets.button(words::text("what_if.set"));
    if (is_asked) step_ = fmt::format("{{set: {{workers: {}}}}}", format::quoted(workers_));

    for (const format::Setting::Key key : format::Setting::switches) {
      ImGui::PushID(static_cast<int>(key));
      begin_row(widgets, key == format::Setting::switches.front() ? "policies" : "");
      for (const bool is_on : {true, false}) {
        if (offer(widgets, is_on ? "on" : "off", is_on == (settings_[key] != 0)))
          step_ = fmt::format("{{set: {{{}: {}}}}}", name_of(key), is_on);
      }
      widgets.text(words::text_for("compare", name_of(key)));
      ImGui::PopID();
    }
    begin_row(widgets, "on_reject");
    for (const std::string_view policy : format::on_reject_words) {
      const bool is_set = policy == format::on_reject_words.at(settings_[Key::on_reject]);
      if (widgets.button(words::text_for("compare", policy), is_set))
        step_ = fmt::format("{{set: {{on_reject: {}}}}}", policy);
      ImGui::SameLine();
    }
    ImGui::NewLine();
    begin_row(widgets, "pool");
    for (const char* verb : {"prestart", "purge", "shutdown", "shutdown_now"})
      if (offer(widgets, verb)) step_ = verb;
    ImGui::NewLine();
  }

  void draw_queue_rows(Widgets& widgets, AppState& app, const scene::Moment& moment) {
    constexpr std::size_t most_listed = 31;
    std::vector<trace::TaskId> tasks;
    for (const trace::ThreadState& thread : moment.state.threads) {
      if (thread.is_in_run && tasks.size() < most_listed / 2) tasks.push_back(thread.task);
    }
    const auto& slots = moment.state.heap.slots;
    for (std::size_t index = 0; index < slots.size() && tasks.size() < most_listed; ++index) {
      if (slots[index] != trace::no_task) tasks.push_back(slots[index]);
    }
    if (tasks.empty()) return;
    ImGui::Separator();
    if (moment.scenario.is_heap_only || (!slots.empty() && slots[0] != trace::no_task)) {
      begin_row(widgets, "head");
      if (offer(widgets, "extract"))
        step_ = moment.scenario.is_heap_only ? "extract" : fmt::format("{{remove: {}}}", exact_name(moment, slots[0]));
      ImGui::NewLine();
    }
    begin_row(widgets, "choose");
    for (const trace::TaskId task : tasks) {
      const std::string label = moment.naming().label(task);
      ImGui::PushID(static_cast<int>(task));
      if (widgets.button(label)) app.show(task_dialog(app, task));
      ImGui::PopID();
      ImGui::SameLine();
    }
    ImGui::NewLine();
  }

  std::optional<Nanos> time_;
  std::map<Key, std::int64_t> settings_;  // as they are at the viewer's step
  std::string step_;                      // asked for in this frame
  std::string refusal_;
  std::string key_;
  std::string name_;
  std::string delay_ = "1s";
  std::string takes_ = "1s";
  std::string period_ = "2s";
  std::string workers_;
  Repeat repeat_ = Repeat::once;
};

}  // namespace

Dialog what_if_dialog(const AppState& app) {
  const format::Scenario& scenario = app.session.run().scenario();
  return {words::text("control.what_if"), {scenario.is_heap_only ? 42.F : 50.F, 0}, WhatIfForm{app.session}};
}

Dialog task_dialog(const AppState& app, trace::TaskId task) {
  const scene::Moment moment = app.session.playback().moment();
  const auto draw = [name = exact_name(moment, task), is_key = moment.scenario.is_heap_only, refusal = std::string{}](
                        Widgets& widgets, AppState& on) mutable {
    std::string step;
    const std::string_view first = is_key ? "remove" : "cancel";
    if (offer(widgets, first)) step = fmt::format("{{{}: {}}}", first, name);
    focus_on_opening();
    if (!is_key && offer(widgets, "interrupt")) step = fmt::format("{{cancel: {}, interrupt: true}}", name);
    if (!is_key && offer(widgets, "remove")) step = fmt::format("{{remove: {}}}", name);
    ImGui::NewLine();
    return take_step(widgets, on, step, refusal);
  };
  return {words::text("what_if.task_title", {{"task", moment.naming().entry(task)}}), {32, 0}, draw};
}

}  // namespace heapbeat::app
