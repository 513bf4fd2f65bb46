// `without` and `departures`: reading them, and writing them into a file's text.

#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "format/text_edits.hpp"
#include "format/vocabulary.hpp"
#include "loading.hpp"
#include "support/enum_names.hpp"

namespace heapbeat::format::testing {
namespace {

using BeforeAndAfter = std::vector<std::pair<std::string, std::string>>;

RuleSet two_rules() {
  RuleSet rules;
  rules.add(Rule::delay_cap);
  rules.add(Rule::depose_leader);
  return rules;
}

std::vector<Departure> two_departures() {
  return {{.thread = "main", .at = "offer.lock", .occurrence = 2, .target = "w1"},
          {.thread = "a: b", .at = "leaves", .move = sim::Move::time_out, .target = "007"}};
}

}  // namespace

TEST_CASE("without takes a list of rules, or one") {
  const RuleSet rules = loaded("without: [Delay Cap, depose-leader]").without;
  CHECK(rules.has(Rule::delay_cap));
  CHECK(rules.has(Rule::depose_leader));
  CHECK_FALSE(rules.has(Rule::single_leader));
  CHECK(loaded("without: singleLeader").without.has(Rule::single_leader));
  CHECK(loaded("without:").without.empty());
  check_refusals(
      {{"without: [delay_cpa]", 1, 11, "did you mean 'delay_cap'?"}, {"without: {a: b}", 1, 10, "without needs"}});
}

TEST_CASE("a rule is read from the command line") {
  for (const std::string_view name : rule_words) CHECK(name_of(parse_rule(name)) == name);
  CHECK(parse_rule("Signal-On-New-Head") == Rule::signal_on_new_head);
  CHECK_THROWS_WITH_AS(parse_rule("delay_cpa"), doctest::Contains("did you mean 'delay_cap'?"), std::invalid_argument);
  CHECK_THROWS_WITH_AS(parse_rule(""), doctest::Contains("rescue_stranded_task"), std::invalid_argument);
}

TEST_CASE("a departure has a thread, a point and one move") {
  const Scenario scenario = loaded("departures:\n  - {thread: nobody, at: take.signal, Signal: w2}");
  const Departure& departure = scenario.departures.at(0);
  CHECK(departure.thread == "nobody");
  CHECK(departure.at == "take.signal");
  CHECK(departure.occurrence == 1);
  CHECK(departure.move == sim::Move::signal);
  CHECK(departure.target == "w2");
  CHECK(departure.where.line == 2);
  check_refusals({{"  thread: a", 2, 3, "needs a list"},
                  {"- {at: b, run: c}", 2, 3, "needs thread and at"},
                  {"- {thread: a, at: b}", 2, 3, "run, time_out, wake or signal"},
                  {"- {thread: a, at: b, run: c, wake: d}", 2, 30, "keep run or wake"},
                  {"- {thread: a, at: b, run: ''}", 2, 27, "run needs a name"},
                  {"- {thread: a, at: b, rnu: c}", 2, 22, "did you mean 'run'?"},
                  {"- {thread: a, at: b, occurrence: 0, run: c}", 2, 34, "from 1"}},
                 "departures:\n");
}

TEST_CASE("rules are set and all else stays byte for byte") {
  for (const auto& [before, after] : BeforeAndAfter{
           {"", "without: [depose_leader, delay_cap]\n"},
           {"\uFEFFtitle: é\r\n# end", "\uFEFFtitle: é\r\n# end\r\nwithout: [depose_leader, delay_cap]\r\n"},
           {"Without: delay_cap # why\nseed: 2", "Without: [depose_leader, delay_cap] # why\nseed: 2"},
           {"without:\nseed: 2", "without: [depose_leader, delay_cap]\nseed: 2"},
           {"without: |\n  delay_cap\nseed: 2", "without: [depose_leader, delay_cap]\nseed: 2"},
           {"without: # why\n- delay_cap\nseed: 2", "without: # why\n  - depose_leader\n  - delay_cap\nseed: 2"},
           {"{without: , seed: 2}", "{without: [depose_leader, delay_cap], seed: 2}"},
           {R"({"seed": 2})", R"({"seed": 2, "without": ["depose_leader", "delay_cap"]})"},
       }) {
    CHECK(with_rules(before, two_rules()) == after);
    CHECK(loaded(after).without.has(Rule::depose_leader));
  }
}

TEST_CASE("with no rules the key goes and the comments round it stay") {
  for (const auto& [before, after] : BeforeAndAfter{
           {"seed: 2 # two", "seed: 2 # two"},
           {"# a\r\nwithout:\r\n  - delay_cap\r\n# b\r\nseed: 2", "# a\r\n# b\r\nseed: 2"},
           {"without: delay_cap # why\nseed: 2", "# why\nseed: 2"},
           {"without:", ""},
           {"{without: delay_cap}", "{}"},
           {"{without: delay_cap, seed: 2}", "{ seed: 2}"},
           {"{seed: 2, # a, b\n without: [], title: c}", "{seed: 2 # a, b\n , title: c}"},
           {"{\n  \"seed\": 2,\n  \"without\": []\n}", "{\n  \"seed\": 2\n}"},
       }) {
    CHECK(with_rules(before, {}) == after);
    CHECK(loaded(after).without.empty());
  }
}

TEST_CASE("departures are written one to a line") {
  const std::string lines =
      "\n  - {thread: main, at: offer.lock, occurrence: 2, run: w1}"
      "\n  - {thread: \"a: b\", at: leaves, time_out: \"007\"}\n";
  CHECK(with_departures("seed: 2\n", two_departures()) == "seed: 2\ndepartures:" + lines);
  CHECK(with_departures("departures: []\nseed: 2", two_departures()) == "departures:" + lines + "seed: 2");
  CHECK(with_departures("departures: # found\n- thread: a\n  at: b\n  run: c\n# end", two_departures()) ==
        "departures: # found" + lines + "# end");
}

TEST_CASE("written departures load again, and can be taken out without a trace") {
  for (const std::string text : {"", "  seed: 2 # two\r\n...\r\n", "{seed: 2}", "{}", "{\n  \"seed\": 2\n}\n"}) {
    INFO(text);
    const std::string written = with_departures(with_rules(text, two_rules()), two_departures());
    const Scenario scenario = loaded(written);
    REQUIRE(scenario.departures.size() == 2);
    CHECK(scenario.departures[0].occurrence == 2);
    CHECK(scenario.departures[1].thread == "a: b");
    CHECK(scenario.departures[1].move == sim::Move::time_out);
    CHECK(scenario.departures[1].where.line == scenario.departures[0].where.line + 1);
    CHECK(nlohmann::json::accept(written) == nlohmann::json::accept(text));
    CHECK(with_departures(written, two_departures()) == written);
    CHECK(with_rules(with_departures(written, {}), {}) == text);
  }
}

}  // namespace heapbeat::format::testing
