#include <algorithm>
#include <ranges>
#include <vector>

#include <fmt/format.h>

#include "format/vocabulary.hpp"
#include "play/labels.hpp"
#include "play/result.hpp"
#include "support/enum_names.hpp"
#include "words/caption.hpp"
#include "words/catalogue.hpp"
#include "words/code/java_text.hpp"
#include "words/roles.hpp"
#include "words/search_words.hpp"

namespace heapbeat::words {
namespace {

using format::Verb;
using trace::Activity;
using trace::Event;
using Kind = play::Result::Kind;

std::string call_caption(const Event& event, const Naming& naming, Blanks blanks) {
  const format::Step& step = naming.scenario.steps[event.step()];
  std::vector<std::string> settings;
  settings.reserve(step.settings.size());
  for (const format::Setting& setting : step.settings) settings.push_back(java_setter(setting));
  blanks.emplace_back("settings", settings.empty() ? text("word.nothing") : short_list(settings, settings.size()));
  blanks.emplace_back("timeout", naming.time(step.timeout.value_or(forever)));
  if (step.verb == Verb::remove) blanks.emplace_back("task", naming.label(event.task));
  const bool is_timed_poll = step.verb == Verb::poll && step.timeout;
  const std::string_view variant = is_timed_poll ? "_for" : naming.scenario.is_heap_only ? "_keys" : "";
  return text(fmt::format("call.{}{}", word(step.verb), variant), blanks);
}

std::string result_caption(const Event& event, const Naming& naming, Blanks blanks) {
  const format::Step& step = naming.scenario.steps[event.step()];
  const auto kind = static_cast<Kind>(event.result());
  blanks.emplace_back("count", event.task);
  if (kind == Kind::invalid) blanks.emplace_back("call", java_setter(step.settings[event.task]));
  if (kind == Kind::not_scheduled) {
    const std::string use = step.use == format::Step::newest ? "" : fmt::format("#{}", step.use);
    blanks.emplace_back("name", name_text(naming.scenario, step.name) + use);
  } else if (kind == Kind::task || step.verb == Verb::get) {
    blanks.emplace_back("task", naming.label(event.task));
  }
  const bool is_cancelled = kind == Kind::task && naming.state.tasks[event.task].status == Status::cancelled;
  const std::string_view variant = naming.scenario.is_heap_only ? "_keys" : is_cancelled ? "_cancelled" : "";
  const std::string own = fmt::format("result.{}_{}{}", word(step.verb), name_of(kind), variant);
  return text(catalogue().contains(own) ? own : fmt::format("result.{}{}", name_of(kind), variant), blanks);
}

/// Words an expected value with the catalogue's text `check.FIELD`, or `check.FIELD_none` if it is null or empty.
std::string phrase(std::string_view field, const format::Value& value, std::string_view name) {
  using ValueKind = format::Value::Kind;
  const auto items = value.items | std::views::transform(format::value_text) | std::ranges::to<std::vector>();
  const bool is_none = value.kind != ValueKind::text && value.kind != ValueKind::time && items.empty();
  const std::string wanted = value.kind == ValueKind::list ? short_list(items, 40) : value_text(value);
  return text(fmt::format("check.{}{}", field, is_none ? "_none" : ""), {{"name", name}, {"value", wanted}});
}

/// One entry of a check. A worker's role gets the picture's more exact word, so that caption and picture agree.
format::Value as_pictured(const format::Check& check, std::size_t entry, const Naming& naming) {
  format::Value value = check.wanted.items[entry];
  if (check.field != format::Check::Field::workers || value.kind != format::Value::Kind::text) return value;
  for (const trace::Slot slot : threads_in_order(naming.state)) {
    if (naming.state.threads[slot].kind == trace::ThreadKind::worker &&
        play::thread_name(naming.scenario, naming.state.threads[slot]) == check.wanted.keys[entry])
      value.text = text_for("role", name_of(role_of(naming.state, slot)));
  }
  return value;
}

std::string check_in_words(const format::Check& check, const Naming& naming) {
  const format::Value& wanted = check.wanted;
  const bool is_map = check.field >= format::Check::Field::workers && check.field <= format::Check::Field::starts;
  if (!is_map) return phrase(name_of(check.field), wanted, "");
  if (wanted.keys.empty()) return text(fmt::format("check.{}_empty", name_of(check.field)));
  std::vector<std::string> entries;
  entries.reserve(wanted.keys.size());
  for (std::size_t i = 0; i < wanted.keys.size(); ++i)
    entries.push_back(phrase(name_of(check.field), as_pictured(check, i, naming), wanted.keys[i]));
  return fmt::to_string(fmt::join(entries, "; "));
}

std::string check_caption(const Event& event, const Naming& naming, const FailureNotes& notes) {
  const format::Step& step = naming.scenario.steps[event.step()];
  if (event.verdict() == trace::Verdict::failed) {
    return text("script.check_failed", {{"line", step.where.line}, {"failures", notes.at(event.task)}});
  }
  std::vector<std::string> checks;
  checks.reserve(step.checks.size());
  for (const format::Check& check : step.checks) checks.push_back(check_in_words(check, naming));
  return text(step.text.empty() ? "script.check_held" : "script.check_answers",
              {{"checks", fmt::to_string(fmt::join(checks, "; "))}});
}

std::string ending_caption(const Event& event, const Naming& naming, Blanks blanks) {
  std::vector<std::string> blocked;
  for (const trace::Slot slot : threads_in_order(naming.state)) {
    if (!naming.state.threads[slot].is_free_worker()) blocked.push_back(naming.thread(slot));
  }
  blanks.emplace_back("blocked", short_list(blocked, 3));
  // The simulation gives up on a timer that a real pool would wait for.
  const auto has_far_timer = [](const trace::ThreadState& thread) {
    return thread.is_waiting() && thread.deadline != forever;
  };
  const bool waits_on =
      naming.state.leader != trace::nobody || std::ranges::any_of(naming.state.threads, has_far_timer);
  if (event.ending() <= trace::Ending::stuck && waits_on) return text("ending.far_timer");
  if (event.ending() == trace::Ending::until && !naming.scenario.until) return text("ending.until_default", blanks);
  return text(fmt::format("ending.{}", name_of(event.ending())), blanks);
}

std::string_view time_out_key(const trace::ThreadState& sleeper) {
  if (sleeper.activity == Activity::on_queue) return sleeper.is_deposed ? "script.time_out_deposed" : "script.time_out";
  return sleeper.activity == Activity::sleeping ? "script.time_out_sleep" : "script.time_out_wait";
}

}  // namespace

std::string script_caption(const Event& event, const Naming& naming, const FailureNotes& notes) {
  const trace::ThreadState& me = naming.state.threads[event.thread];
  Blanks blanks{{"me", naming.thread(event.thread)},
                {"now", naming.time(naming.state.now)},
                {"time", naming.time(event.time)},
                {"until", naming.time(me.deadline)}};
  switch (event.point) {
    case Point::clock: return text("script.clock", blanks);
    case Point::time_out:
      return text(time_out_key(naming.state.threads[event.target()]), {{"target", naming.thread(event.target())}});
    case Point::begin_step: return call_caption(event, naming, std::move(blanks));
    case Point::end_step: return result_caption(event, naming, std::move(blanks));
    case Point::sleep: return text("script.sleep", blanks);
    case Point::work: blanks.emplace_back("task", naming.label(me.task)); return text("script.work", blanks);
    case Point::throw_rejection: return text("script.throw_rejection", blanks);
    case Point::end_setup: return text("script.end_setup");
    case Point::ask:
    case Point::say: return naming.scenario.steps[event.step()].text;
    case Point::choice_point: return text("script.choice_point");
    case Point::depart: return depart_caption(event, naming);
    case Point::broken: return text("script.broken", {{"breach", breach_text(breach_of(event), naming)}});
    case Point::check: return check_caption(event, naming, notes);
    case Point::idle_stretch:
      blanks.emplace_back("count", event.count());
      if (!event.has_slept()) return text("script.idle_spin", blanks);
      return text(event.count() == 1 ? "script.idle_once" : "script.idle_stretch", blanks);
    default: return ending_caption(event, naming, std::move(blanks));
  }
}

}  // namespace heapbeat::words
