#include <string>
#include <vector>

#include "format/vocabulary.hpp"
#include "loading.hpp"
#include "support/enum_names.hpp"

namespace heapbeat::format::testing {

TEST_CASE("an empty file, or empty values, give the defaults") {
  for (const char* text : {"", "# nothing yet\n", "{}", "title:\npool:\nscript:\nuntil: ~\nseed: null\nexpect:\n"}) {
    const Scenario scenario = loaded(text);
    CHECK(scenario.source == "class/demo.yaml");
    CHECK(scenario.title == "demo.yaml");
    CHECK(scenario.seed == 1);
    CHECK_FALSE(scenario.until);
    CHECK(scenario.steps.empty());
    REQUIRE(scenario.scripts.size() == 1);
    CHECK(scenario.scripts[0].thread == "main");
  }
}

TEST_CASE("the top level is read") {
  const Scenario scenario = loaded(R"(
$schema: scenario.schema.json
title: 007
about: no
goal: See it
takeaway: Seen
until: 1min
seed: -1
threads: {zoe: [purge], adam: }
ask: How does it end?
expect: {reason: Finished}
)");
  CHECK(scenario.title == "007");
  CHECK(scenario.about == "no");
  CHECK(scenario.goal == "See it");
  CHECK(scenario.takeaway == "Seen");
  CHECK(scenario.until == 1min);
  CHECK(scenario.seed == UINT64_MAX);
  REQUIRE(scenario.scripts.size() == 3);
  CHECK(scenario.scripts[1].thread == "zoe");
  CHECK(scenario.scripts[2].steps.empty());
  const Step& expect = scenario.steps.at(scenario.final_expect.value());
  CHECK(expect.text == "How does it end?");
  CHECK(expect.where.line == 11);
  CHECK(expect.checks.at(0).wanted.text == "finished");
}

TEST_CASE("settings keep their order and match in any spelling") {
  const Scenario scenario = loaded(
      "Pool: {On Reject: Caller-Runs, WORKERS: 2.0, maxWorkers: 1_000, keep-alive: 1 s, idle_timeout: Yes,\n"
      "  remove_on_cancel: , run_delayed_after_shutdown: off, run_periodic_after_shutdown: 1}");
  std::string settings;
  for (const Setting& setting : scenario.pool) {
    settings.append(name_of(setting.key)).append("=").append(setting_value_text(setting)).append(" ");
  }
  CHECK(settings ==
        "on_reject=caller_runs workers=2 max_workers=1000 keep_alive=1s idle_timeout=true "
        "run_delayed_after_shutdown=false run_periodic_after_shutdown=true ");
}

TEST_CASE("what-ifs are sorted by time and turn, and otherwise stay in order") {
  const Scenario scenario = loaded(R"(
script: [{cancel: late}]
what_if:
  - {at: 4s, turn: 2, do: [purge]}
  - {at: 4s, do: [clear]}
  - {at: 4s, turn: 1, do: [{schedule: late, fixed_rate: 1s}]}
  - {at: 0, turn: 9, do: shutdown}
)");
  std::vector<Verb> verbs;
  verbs.reserve(scenario.what_ifs.size());
  for (const WhatIf& what_if : scenario.what_ifs) verbs.push_back(scenario.steps.at(what_if.steps.at(0)).verb);
  CHECK(verbs == std::vector{Verb::shutdown, Verb::clear, Verb::schedule, Verb::purge});
  CHECK(scenario.what_ifs[3].at == 4s);
  CHECK(scenario.what_ifs[3].turn == 2);
  CHECK(scenario.periodic_tail == 11s);
  CHECK(loaded("what_if: [{at: 0, do: [extract]}]").is_heap_only);
}

TEST_CASE("the periodic tail is the longest finite duration and ten periods") {
  CHECK_FALSE(with_script("- {schedule: A, delay: 5s}").periodic_tail);
  const std::string tick = "- {schedule: A, fixed_delay: 1s}\n";
  for (const char* rest : {"- sleep: 1s..7s", "- {schedule: B, takes: [7s, 1s]}", "- {get: A, timeout: 7s}",
                           "- set: {keep_alive: 7s}", "pool: {keep_alive: 7s}", "- schedule_each: [7s, forever]"}) {
    CHECK(with_script(tick + rest).periodic_tail == 17s);
  }
  CHECK(with_script(tick + "- expect: {at: 1h}\nuntil: 1h").periodic_tail == 11s);
  CHECK(with_script("- {schedule: A, fixed_rate: forever}").periodic_tail == 0s);
  CHECK(with_script("- {schedule: A, fixed_rate: 99999d}").periodic_tail == 2 * 36'525 * 24h);
}

TEST_CASE("an error names the file, the place and the cause") {
  CHECK_THROWS_WITH_AS(loaded("titel: A"),
                       "class/demo.yaml:1:1: unknown key 'titel' in the file; did you mean 'title'?", LoadError);
  const LoadError error{"a.yaml", {}, "it is gone"};
  CHECK(std::string{error.what()} == "a.yaml: it is gone");
  CHECK(error.cause() == "it is gone");
}

TEST_CASE("mistakes at the top level are refused") {
  check_refusals({
      {"- purge", 1, 1, "write 'script:'"},
      {"hello", 1, 1, "must be a map"},
      {"colour: red", 1, 1, "use title, about"},
      {"title: a\nTitle: b", 2, 1, "repeated from line 1"},
      {"title: [a] ", 1, 8, "needs text"},
      {"workers: 2", 1, 1, "indented under pool"},
      {"until: -1s", 1, 8, "cannot be negative"},
      {"until: 1s..2s", 1, 8, "is a range"},
      {"seed: 1.5", 1, 7, "whole number"},
      {"ask: Why?", 1, 6, "needs an expect"},
      {"threads: [purge]", 1, 10, "needs a map"},
      {"threads: {main: []}", 1, 11, "the thread of script"},
      {"threads: {w12: []}", 1, 11, "a worker's name"},
      {"threads: {a: [{purge: , setup: true}]}", 1, 25, "directly under script"},
      {"what_if: {at: 1s, do: []}", 1, 10, "needs a list"},
      {"what_if: [{at: 1s}]", 1, 11, "needs at and do"},
      {"what_if: [{at: -1s, do: []}]", 1, 16, "cannot be negative"},
      {"what_if: [{at: 1s, turn: 0, do: []}]", 1, 26, "from 1"},
  });
}

TEST_CASE("a pool that Java refuses is refused, but the same values load in a set step") {
  check_refusals({
      {"pool: 2", 1, 7, "must be a map"},
      {"pool: {workers: two}", 1, 17, "whole number"},
      {"pool: {workers: -1}", 1, 17, "workers must be 0 or more"},
      {"pool: {workers: 0, max_workers: 0}", 1, 33, "must be 1 or more"},
      {"pool: {max_workers: 2, workers: 3}", 1, 21, "at least workers, which is 3"},
      {"pool: {keep_alive: -1s}", 1, 20, "keep_alive must be 0 or more"},
      {"pool: {keep_alive: 0, idle_timeout: true}", 1, 20, "above 0 with idle_timeout"},
      {"pool: {idle_timeout: maybe}", 1, 22, "true or false"},
      {"pool: {on_reject: dicsard}", 1, 19, "did you mean 'discard'?"},
  });
  const Scenario scenario = with_script("- set: {max_workers: 0, workers: -1}");
  CHECK(main_step(scenario, 0).settings.at(0).key == Setting::Key::max_workers);
  CHECK(main_step(scenario, 0).settings.at(1).value == -1);
}

TEST_CASE("a title that is taken from the file's name is UTF-8, even if the name is not") {
  CHECK(load("", "é堆😀.yaml").title == "é堆😀.yaml");
  for (const std::string bad : {"\xE9", "\xB5", "\xC0\xAE", "\xE5\xA0", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
    CHECK(load("", bad + ".yaml").title == "\uFFFD.yaml");
  }
}

}  // namespace heapbeat::format::testing
