#include "format/load.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "format/limits.hpp"
#include "format/read/fields.hpp"
#include "format/read/names.hpp"
#include "format/read/scalars.hpp"
#include "format/read/sections.hpp"
#include "format/read/step_reader.hpp"
#include "format/vocabulary.hpp"
#include "format/yaml/tree.hpp"
#include "support/utf8.hpp"

namespace heapbeat::format {
namespace {

std::string read_text_field(const Fields& fields, std::string_view key) {
  const YamlNode* text = fields.find(key);
  return text == nullptr ? "" : read_text(*text, key);
}

Nanos read_moment(const YamlNode& node, std::string_view key) {
  const Nanos moment = read_duration(node, key);
  if (moment < Nanos{0}) node.refuse(fmt::format("{} cannot be negative: the clock starts at 0", key));
  return moment;
}

void read_threads(const YamlNode& threads, StepReader& reader, std::vector<Script>& scripts) {
  if (!threads.is_map()) threads.refuse("threads needs a map from each thread's name to its steps");
  if (threads.entries.size() > limits::client_threads) {
    threads.entries[limits::client_threads].key->refuse(
        fmt::format("threads is over the limit of {} client threads", limits::client_threads));
  }
  for (const auto& [key, steps] : threads.entries) {
    require_colon(*key);
    std::string name = read_name(*key, "a thread");
    require_short(*key, "the name", limits::name_characters);
    if (name == "main") key->refuse("'main' is the thread of script; put these steps there, or choose another name");
    if (is_worker_name(name)) key->refuse(fmt::format("{} is a worker's name; choose another", shown(name)));
    if (std::ranges::contains(scripts, name, &Script::thread)) key->refuse("an earlier thread has this name");
    scripts.push_back({std::move(name), reader.read_steps(*steps)});
  }
}

WhatIf read_what_if(const YamlNode& node, StepReader& reader) {
  const Fields fields{node, what_if_words, "a what_if entry"};
  const YamlNode* at = fields.find("at");
  const YamlNode* steps = fields.find("do");
  if (at == nullptr || steps == nullptr) node.refuse("a what_if entry needs at and do, as in {at: 4s, do: [shutdown]}");
  WhatIf what_if{.at = read_moment(*at, "at")};
  if (const YamlNode* turn = fields.find("turn")) what_if.turn = read_ordinal(*turn, "turn");
  what_if.steps = reader.read_steps(*steps);
  return what_if;
}

std::vector<WhatIf> read_what_ifs(const YamlNode& list, StepReader& reader) {
  if (!list.is_list()) list.refuse("what_if needs a list; begin each entry with '- '");
  if (list.items.size() > limits::what_ifs)
    list.items[limits::what_ifs]->refuse(fmt::format("what_if is over the limit of {} entries", limits::what_ifs));
  std::vector<WhatIf> what_ifs;
  what_ifs.reserve(list.items.size());
  for (const YamlNode* item : list.items) what_ifs.push_back(read_what_if(*item, reader));
  std::ranges::stable_sort(what_ifs, {}, [](const WhatIf& each) { return std::pair{each.at, each.turn}; });
  return what_ifs;
}

RuleSet read_rules(const YamlNode& list) {
  RuleSet rules;
  for (const YamlNode* item : items_of(list)) rules.add(static_cast<Rule>(read_keyword(*item, "without", rule_words)));
  return rules;
}

BrokenRun read_broken_run(const YamlNode& map) {
  const Fields fields{map, broken_words, "broken"};
  BrokenRun broken{.takeaway = read_text_field(fields, "takeaway")};
  if (const YamlNode* rules = fields.find("without")) broken.without = read_rules(*rules);
  if (const YamlNode* departures = fields.find("departures")) broken.departures = read_departures(*departures);
  if (broken.without.empty() && broken.departures.empty())
    map.refuse("broken needs without or departures, to say which run its text is for");
  return broken;
}

std::optional<StepId> read_final_expect(const Fields& fields, StepReader& reader) {
  const YamlNode* checks = fields.find("expect");
  if (checks == nullptr) {
    if (const YamlNode* ask = fields.find("ask") ? fields.find("ask") : fields.find("choices"))
      ask->refuse("ask needs an expect beside it, which holds the answer");
    return std::nullopt;
  }
  Step expect{.verb = Verb::expect,
              .where = std::ranges::find(fields.all(), checks, &Fields::Field::value)->key->where,
              .checks = read_checks(*checks, CheckTime::end_of_run)};
  read_question(fields, expect);
  return reader.add(std::move(expect));
}

Difference read_try(const YamlNode& node) {
  if (node.is_scalar() && find_word(word_list("fixed_rate", "fixed_delay"), node.text)) return {};
  if (node.is_scalar() && find_word(rule_words, node.text)) return {.rule = parse_rule(node.text)};
  if (node.entries.size() != 1)
    node.refuse("try needs fixed_rate, fixed_delay, a rule, or one setting such as {workers: 3}");
  const std::vector<Setting> settings = read_set(node);
  if (settings.empty()) node.refuse("the setting to try needs a value");
  return {.setting = settings.front()};
}

/// Whether the file is a heap scenario: one with insert or extract steps. Throws if it also uses the pool or the clock.
bool is_heap_only(const Scenario& scenario) {
  const auto needs_heap = [](const Step& step) { return word(step.verb) == "insert" || step.verb == Verb::extract; };
  const auto first = std::ranges::find_if(scenario.steps, needs_heap);
  if (first == scenario.steps.end()) return false;

  constexpr auto allowed = word_list("insert", "extract", "remove", "clear", "repeat", "say", "expect");
  for (const Step& step : scenario.steps) {
    if (std::ranges::contains(allowed, word(step.verb))) continue;
    throw LoadError{scenario.source, step.where,
                    fmt::format("{} needs a pool, but the {} on line {} makes this a heap scenario; use only {}",
                                word(step.verb), word(first->verb), first->where.line, listed(allowed))};
  }
  return true;
}

}  // namespace

Scenario load(std::string_view text, std::string_view source) {
  const YamlTree tree{text, source};
  if (tree.root().is_list()) tree.root().refuse("the file is a bare list; write 'script:' on a line above its steps");
  const Fields fields{tree.root(), top_level_words, "the file"};

  Scenario scenario{.source = std::string{source},
                    .title = read_text_field(fields, "title"),
                    .about = read_text_field(fields, "about"),
                    .goal = read_text_field(fields, "goal"),
                    .takeaway = read_text_field(fields, "takeaway"),
                    .scripts = {{.thread = "main"}}};
  if (scenario.title.empty()) scenario.title = well_formed(std::filesystem::path{source}.filename().string());
  if (const YamlNode* pool = fields.find("pool")) scenario.pool = read_pool(*pool);
  if (const YamlNode* focus = fields.find("focus"))
    scenario.focus = static_cast<Focus>(read_keyword(*focus, "focus", enum_names<Focus>));
  if (const YamlNode* to_try = fields.find("try")) scenario.to_try = read_try(*to_try);
  if (const YamlNode* until = fields.find("until")) scenario.until = read_moment(*until, "until");
  if (const YamlNode* seed = fields.find("seed")) scenario.seed = read_seed(*seed);
  if (const YamlNode* rules = fields.find("without")) scenario.without = read_rules(*rules);
  if (const YamlNode* departures = fields.find("departures")) scenario.departures = read_departures(*departures);
  if (const YamlNode* broken = fields.find("broken")) scenario.broken = read_broken_run(*broken);

  Names names;
  StepReader reader{scenario, names};
  if (const YamlNode* script = fields.find("script")) {
    scenario.scripts.front().steps = reader.read_steps(*script, StepReader::Place::main_script);
  }
  const Steps& main = scenario.scripts.front().steps;
  for (std::size_t step = 0; step < main.size(); ++step) {
    if (scenario.steps[main[step]].is_setup) scenario.setup_length = step + 1;
  }
  if (const YamlNode* threads = fields.find("threads")) read_threads(*threads, reader, scenario.scripts);
  scenario.final_expect = read_final_expect(fields, reader);
  // What-ifs are read last, so that adding one renumbers no other step or name.
  if (const YamlNode* what_ifs = fields.find("what_if")) scenario.what_ifs = read_what_ifs(*what_ifs, reader);

  scenario.is_heap_only = is_heap_only(scenario);
  names.resolve(scenario);
  resolve_checks(scenario, names);
  scenario.periodic_tail = periodic_tail(scenario);
  return scenario;
}

}  // namespace heapbeat::format
