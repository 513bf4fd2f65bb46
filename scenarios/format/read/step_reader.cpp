#include "format/read/step_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <utility>

#include "format/duration.hpp"
#include "format/limits.hpp"
#include "format/read/misplaced_words.hpp"
#include "format/read/scalars.hpp"
#include "format/read/sections.hpp"
#include "format/vocabulary.hpp"
#include "support/job.hpp"

namespace heapbeat::format {
namespace {

struct WrittenVerb {
  Verb verb{};
  YamlNode::Entry entry;
};

[[noreturn]] void refuse_missing_verb(const YamlNode& step) {
  if (step.entries.empty()) step.refuse("a step is a verb, or a map with a verb and its options");
  // The likeliest verb is the key that resembles one, or else the first.
  const auto likeliest = std::ranges::find_if(step.entries, [](const YamlNode::Entry& entry) {
    return !find_word(task_option_words, entry.key->text) && closest_word(verb_words, entry.key->text);
  });
  const YamlNode& key = likeliest == step.entries.end() ? *step.entries.front().key : *likeliest->key;
  refuse_word(key, verb_words, fmt::format("unknown verb {}", shown(key.text)));
}

std::string written_step(const WrittenVerb& step) {
  const YamlNode& value = *step.entry.value;
  if (value.is_null()) return std::string{word(step.verb)};
  const bool is_brief = value.is_scalar() && value.written.size() <= 40 && !value.written.contains("\n");
  return fmt::format("{{{}: {}}}", word(step.verb), is_brief ? value.written : "...");
}

/// Refuses a step with two verbs. If one is `schedule` or `repeat`, the other was most likely meant to go inside it.
[[noreturn]] void refuse_second_verb(const WrittenVerb& first, const WrittenVerb& second) {
  require_colon(*second.entry.key);
  const auto holds_steps = [](Verb verb) { return verb <= Verb::schedule_each ? 2 : verb == Verb::repeat ? 1 : 0; };
  const bool is_first_outer = holds_steps(first.verb) >= holds_steps(second.verb);
  const WrittenVerb& outer = is_first_outer ? first : second;
  const WrittenVerb& inner = is_first_outer ? second : first;
  std::string mend = "begin a new step with '- '";
  if (outer.verb == Verb::repeat) {
    mend = fmt::format("to repeat it write 'do: [{}]', or else {}", written_step(inner), mend);
  } else if (holds_steps(outer.verb) > 0) {
    mend = synonym_advice(word(inner.verb), task_option_words)
               .value_or(fmt::format("for the task to do it write 'does: [{}]'; to do it at once, {}",
                                     written_step(inner), mend));
  }
  second.entry.key->refuse(fmt::format("a step has one verb, and this one has {} already; {}", word(first.verb), mend));
}

WrittenVerb find_verb(const YamlNode& step) {
  std::optional<WrittenVerb> found;
  for (const YamlNode::Entry& entry : step.entries) {
    const auto index = find_word(verb_words, entry.key->text);
    if (!index) continue;
    const WrittenVerb verb{static_cast<Verb>(*index), entry};
    if (found) refuse_second_verb(*found, verb);
    found = verb;
  }
  if (!found) refuse_missing_verb(step);
  return *found;
}

Fields read_options(const YamlNode& step, Verb verb, StepReader::Place place) {
  std::vector<std::string_view> words{word(verb)};
  words.append_range(option_words(verb));
  if (place == StepReader::Place::main_script) words.emplace_back("setup");
  return Fields{step, words, fmt::format("this {} step", word(verb))};
}

bool reads_as_duration(std::string_view name) {
  if (!starts_with_digit(name) || is_digit(name.back())) return false;
  try {
    parse_duration(name);
    return true;
  } catch (const std::invalid_argument&) {
    return false;
  }
}

/// Refuses `A, 5s`, `A delay 5s` and `A;`, which a Java programmer may well type, and which YAML reads as one name.
void refuse_run_on_name(const YamlNode& name, bool has_options) {
  if (!name.is_plain) return;
  const std::string text = simplified(name.text);
  if (text.ends_with(';') || text.ends_with(','))
    name.refuse(fmt::format("the '{}' at the end would become part of the name; remove it", text.back()));
  const std::size_t gap = text.find_last_of(" ,");
  if (gap == std::string::npos || !reads_as_duration(text.substr(gap + 1))) return;
  const std::string_view before = trimmed(std::string_view{text}.substr(0, gap));
  const auto option = find_word(task_option_words, before.substr(before.find_last_of(" ,") + 1));
  if (!option && has_options) return;
  name.refuse(fmt::format("{} is read as one name; write {{schedule: NAME, {}: {}}}, or put the name in quotes",
                          shown(name.text), task_option_words[option.value_or(0)], text.substr(gap + 1)));
}

void read_period(const Fields& options, TaskOptions& task) {
  for (const Fields::Field& field : options.all()) {
    if (!field.word.starts_with("fixed_") || field.value->is_null()) continue;
    if (task.repeat != Repeat::once) field.key->refuse("a task has fixed_rate or fixed_delay, not both; remove one");
    task.repeat = field.word == "fixed_rate" ? Repeat::fixed_rate : Repeat::fixed_delay;
    task.period = read_duration(*field.value, field.word);
    if (task.period <= Nanos{0}) {
      field.value->refuse(fmt::format(
          "{} must be above 0, or Java throws IllegalArgumentException; leave it out for a single run", field.word));
    }
  }
}

std::vector<Amount> read_takes(const YamlNode& node) {
  std::vector<Amount> takes;
  for (const YamlNode* item : duration_items_of(node)) takes.push_back(read_span(*item, "takes"));
  if (takes.empty()) node.refuse("takes is an empty list; give a duration, or leave it out for 0s");
  return takes;
}

int read_throws(const YamlNode& node) {
  if (const auto flag = parse_flag(node.text)) return *flag ? TaskOptions::every_run : TaskOptions::never;
  const std::int64_t run = parse_whole(node.text).value_or(-1);
  if (run < 0 || run > std::numeric_limits<int>::max()) node.refuse("throws needs true, false or the number of a run");
  return static_cast<int>(run);
}

/// Refuses a value on a verb that takes none. `shutdown: true` and `shutdown: {}` pass: JSON needs a value there.
void require_no_value(Verb verb, const YamlNode& value) {
  const bool is_empty = !value.is_scalar() && value.items.empty() && value.entries.empty();
  if (value.is_null() || is_empty || parse_flag(value.text).value_or(false)) return;
  value.refuse(fmt::format("{0} takes no value; write '- {0}' alone", word(verb)));
}

}  // namespace

Steps StepReader::read_steps(const YamlNode& node, Place place) {
  Steps steps;
  for (const YamlNode* item : items_of(node)) {
    if (!item->is_null()) steps.push_back(read_step(*item, place));
  }
  return steps;
}

StepId StepReader::add(Step step) {
  scenario_.steps.push_back(std::move(step));
  if (scenario_.steps.size() % 256 == 0) Job::checkpoint();
  return static_cast<StepId>(scenario_.steps.size() - 1);
}

StepId StepReader::read_step(const YamlNode& node, Place place) {
  if (node.is_scalar()) {  // a bare verb is short for that verb with an empty value
    const YamlNode key{.text = node.text, .source = node.source, .where = node.where};
    const YamlNode empty{.source = node.source, .where = node.where};
    return read_step({.kind = YamlNode::Kind::map, .entries = {{&key, &empty}}, .where = node.where}, place);
  }
  const auto [verb, entry] = find_verb(node);
  const Fields options = read_options(node, verb, place);
  const StepId id = add({});  // reserved before nested steps are read, so that ids are in file order
  Step step{.verb = verb, .where = node.where};
  if (const YamlNode* setup = options.find("setup")) step.is_setup = read_flag(*setup, "setup");
  if (const YamlNode* when = options.find("when")) {
    read_keyword(*when, "when", word_list("broken"));
    if (!scenario_.broken)
      when->refuse("say which run this is for with a top-level key, as in broken: {without: RULE}");
    step.written_for = WrittenFor::broken_run;
  }
  read_arguments(step, *entry.value, options);
  if (verb == Verb::cancel || verb == Verb::get || verb == Verb::remove) names_.add_reference(id, *entry.value);
  for (const StepId inner : step.body) scenario_.steps[inner].is_in_batch = true;
  scenario_.steps[id] = std::move(step);
  return id;
}

void StepReader::read_arguments(Step& step, const YamlNode& value, const Fields& options) {
  const std::string_view verb = word(step.verb);
  switch (step.verb) {
    case Verb::schedule: read_schedule(step, value, options); break;
    case Verb::schedule_each: read_schedule_each(step, value, options); break;
    case Verb::sleep: step.amount = read_span(value, verb); break;
    case Verb::cancel:
    case Verb::get:
    case Verb::remove:
      read_name(value, verb);  // only validates; the task is looked up once the whole file is read
      if (const YamlNode* interrupt = options.find("interrupt")) step.interrupt = read_flag(*interrupt, "interrupt");
      if (const YamlNode* timeout = options.find("timeout")) step.timeout = read_duration(*timeout, "timeout");
      break;
    case Verb::poll:
      if (!value.is_null()) step.timeout = read_duration(value, verb);
      break;
    case Verb::await_termination: step.timeout = read_duration(value, verb); break;
    case Verb::set: step.settings = read_set(value); break;
    case Verb::repeat: read_repeat(step, value, options); break;
    case Verb::say: step.text = read_text(value, verb); break;
    case Verb::expect:
      step.checks = read_checks(value, CheckTime::during_run);
      read_question(options, step);
      break;
    case Verb::insert: read_insert(step, value); break;
    default: require_no_value(step.verb, value);
  }
}

void StepReader::read_schedule(Step& step, const YamlNode& name, const Fields& options) {
  if (name.is_list()) name.refuse("schedule needs one name; for a list of delays use schedule_each");
  const std::string text = read_name(name, "schedule");
  require_short(name, "the name", limits::name_characters);
  if (text.contains("#")) name.refuse("a name cannot have '#' in it: tasks that share a name are numbered A, A#2, A#3");
  if (const YamlNode* delay = options.find("delay")) {
    step.amount = read_span(*delay, "delay");
  } else if (reads_as_duration(text)) {
    name.refuse(fmt::format("schedule needs a name, and {} is a duration; write 'schedule_each: [{}]', or add a delay",
                            shown(text), text));
  }
  refuse_run_on_name(name, options.all().size() > 1);
  step.name = names_.add_task(text);
  step.options = read_task_options(options);
}

void StepReader::read_schedule_each(Step& step, const YamlNode& delays, const Fields& options) {
  if (delays.is_null()) delays.refuse("schedule_each needs a list of delays, such as [1s, 3s]");
  step.options = read_task_options(options);
  for (const YamlNode* delay : duration_items_of(delays)) {
    const Amount amount = read_span(*delay, "schedule_each");
    require_short(*delay, "the delay, which names its task,", limits::name_characters);
    const NameId name = names_.add_task(std::string{trimmed(delay->text)});
    step.body.push_back(
        add({.verb = Verb::schedule, .where = delay->where, .name = name, .options = step.options, .amount = amount}));
  }
}

void StepReader::read_repeat(Step& step, const YamlNode& count, const Fields& options) {
  step.times = read_whole(count, "repeat", 0, std::numeric_limits<std::int64_t>::max());
  const YamlNode* body = options.find("do");
  if (body == nullptr) count.refuse("repeat needs 'do:' under it, with the steps to repeat");
  step.body = read_steps(*body);
}

void StepReader::read_insert(Step& step, const YamlNode& keys) {
  if (!keys.is_list()) {
    step.amount = read_heap_key(keys);
    return;
  }
  step.verb = Verb::insert_each;
  for (const YamlNode* key : keys.items) {
    Step one{.verb = Verb::insert, .where = key->where};
    read_insert(one, *key);
    step.body.push_back(add(std::move(one)));
  }
}

std::uint32_t StepReader::read_task_options(const Fields& options) {
  TaskOptions task;
  read_period(options, task);
  if (const YamlNode* takes = options.find("takes")) task.takes = read_takes(*takes);
  if (const YamlNode* throws = options.find("throws")) task.throws_on = read_throws(*throws);
  if (const YamlNode* busy = options.find("ignores_interrupt")) {
    task.ignores_interrupt = read_flag(*busy, "ignores_interrupt");
  }
  if (const YamlNode* does = options.find("does")) task.does = read_steps(*does);
  scenario_.task_options.push_back(std::move(task));
  return static_cast<std::uint32_t>(scenario_.task_options.size() - 1);
}

}  // namespace heapbeat::format
