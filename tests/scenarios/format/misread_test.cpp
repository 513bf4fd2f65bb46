// Files that YAML reads as something other than what was meant, and words that stand in the wrong place.

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "format/text_edits.hpp"
#include "scenarios/format/loading.hpp"

namespace heapbeat::format::testing {

TEST_CASE("a value that has swallowed an option, a comment or its neighbour is refused") {
  check_step_refusals({
      {"- {schedule: 备份，delay：5s}", 2, 14, "full-width comma; type ',' and a space; '：' is a full-width colon"},
      {"- schedule: a\n    delay：5s", 2, 13, "full-width colon"},
      {"- schedule: a, delay:5s", 2, 13, "an option needs ': '"},
      {"- schedule: a fixedRate=1s", 2, 13, "an option needs ': '"},
      {"- schedule: beep // first task", 2, 13, "a comment begins with '#'"},
      {"- schedule: beep /* first */", 2, 13, "a comment begins with '#'"},
      {"- schedule: beep ＃注释", 2, 13, "'＃' is a full-width sign"},
      {"- schedule: A, 5s", 2, 13, "{schedule: NAME, delay: 5s}"},
      {"- {schedule: A takes 5s, delay: 1s}", 2, 14, "{schedule: NAME, takes: 5s}"},
      {"- schedule: A;", 2, 13, "the ';' at the end"},
      {"- {schedule: A};", 2, 16, "remove the ';'"},
      {"- ｛schedule: A, delay: 5s｝", 2, 22, "'｛' is a full-width sign"},
      {"- expect: {heap: 【A】}", 2, 12, "'【' is a full-width sign"},
      {"- sleep: 1s // wait", 2, 10, "a comment begins with '#'"},
      {"- shutdown // now", 2, 3, "a comment begins with '#'"},
      {"- expect: {heap: [甲，乙]}", 2, 12, "'甲，乙' is read as one name"},
      {"- expect: {ran: [甲、乙]}", 2, 12, "'、' does not separate values"},
      {"- {schedule: a, takes: [1，5s]}", 2, 25, "full-width comma"},
  });
}

TEST_CASE("names that only look like those stay as they are") {
  for (const std::string name : {"备份：每日", "甲，乙", "http://host/delay", "a:b", "x=1"}) {
    CHECK(with_script(fmt::format("- schedule: {0}\n- expect:\n    heap: {0}", name)).names.front() == name);
  }
  CHECK(with_script("- {schedule: retry 5s, delay: 5s}").names.front() == "retry 5s");
  CHECK(with_script("- schedule: 'a // b'").names.front() == "a // b");
}

TEST_CASE("a word in the wrong place gets advice that leads to what was meant") {
  check_step_refusals({
      {"- {schedule: stop, cancel: beep}", 2, 20, "'does: [{cancel: beep}]'"},
      {"- {sleep: 1s, schedule: a}", 2, 15, "'does: [{sleep: 1s}]'"},
      {"- {repeat: 2, purge}", 2, 15, "has no value"},
      {"- {repeat: 2, sleep: 1s}", 2, 15, "'do: [{sleep: 1s}]'"},
      {"- {schedule: a, do: [shutdown]}", 2, 17, "did you mean 'does'?"},
      {"- {repeat: 2, does: [purge]}", 2, 15, "did you mean 'do'?"},
      {"- {schedule: a, fixed_rate: 1s, times: 5}", 2, 33, "runs until it is cancelled"},
      {"- {schedule: a, fixed_rate: 1s, repeat: 5}", 2, 33, "runs until it is cancelled"},
      {"- {schedule: a, at: 1s}", 2, 17, "did you mean 'delay'?"},
      {"- {schedule: a, period: 1s}", 2, 17, "write fixed_rate"},
      {"- set: {threads: 2}", 2, 9, "did you mean 'workers'?"},
      {"- {say: a, when: broken}", 2, 18, "broken: {without: RULE}"},
  });
  check_refusals({{"pool: {threads: 2}", 1, 8, "did you mean 'workers'?"},
                  {"pool: {timeout: 2s}", 1, 8, "did you mean 'keep_alive'?"},
                  {"broken: {takeaway: a}", 1, 9, "broken needs without"}});
}

TEST_CASE("JSON loads with white space wherever JSON allows it") {
  for (const char* text : {"\t{\"title\": \"a\"}", "\n\t {\"title\"\n\t:\n\"a\"\t}\t\n", "{\"title\"\r\n: \"a\"}"})
    CHECK(loaded(text).title == "a");
  CHECK(loaded("\t{}").steps.empty());
}

TEST_CASE("JSON stays JSON through every edit, and what an older edit left still loads") {
  RuleSet rules;
  rules.add(Rule::delay_cap);
  for (const char* json : {"{}", "{\"title\"\n: \"a\"}", R"({"what_if": [], "script": ["purge"]})"}) {
    std::string text = with_what_if(json, 4s, 2, R"({schedule: "007", delay: 1s, throws: true})");
    text = with_what_if(with_rules(text, rules), 5s, 1, "{cancel: \"007#1\"}");
    CHECK(nlohmann::json::accept(text));
    CHECK(loaded(text).names.front() == "007");
    CHECK(loaded(text).what_ifs.size() == 2);
  }
  CHECK(loaded(R"({"title": "a", what_if: [{at: 4s, turn: 2, do: [shutdown]}]})").what_ifs.size() == 1);
}

TEST_CASE("YAML that is saved under a .json name becomes JSON") {
  const std::string yaml = "script:\n  - {schedule: no, throws: 2}\n  - purge:\n";
  CHECK(text_for_file(yaml, "a.yaml") == yaml);
  CHECK(nlohmann::json::parse(text_for_file(yaml, "a.JSON")).dump() ==
        R"({"script":[{"schedule":"no","throws":2},{"purge":null}]})");
}

}  // namespace heapbeat::format::testing
