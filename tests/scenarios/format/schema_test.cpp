// The schema and the manual repeat the loader's words. These tests keep them in step.

#include <nlohmann/json.hpp>
#include <set>
#include <string>

#include "format/load_error.hpp"
#include "format/vocabulary.hpp"
#include "loading.hpp"

namespace heapbeat::format::testing {
namespace {

using Json = nlohmann::json;
using WordSet = std::set<std::string>;

Json read_schema() { return Json::parse(read_text_file(HEAPBEAT_SOURCE_DIR "/assets/scenario.schema.json")); }
std::string read_manual() { return read_text_file(HEAPBEAT_SOURCE_DIR "/docs/scenario-format.md"); }

WordSet set_of(Words words) { return {words.begin(), words.end()}; }

WordSet keys_of(const Json& object) {
  WordSet keys;
  for (const auto& property : object.at("properties").items()) keys.insert(property.key());
  return keys;
}

WordSet choices_of(const Json& keyword) { return keyword.at("enum").get<WordSet>(); }

}  // namespace

TEST_CASE("the schema has the loader's keys and keywords") {
  const Json schema = read_schema();
  const Json& parts = schema.at("definitions");
  CHECK(keys_of(schema) == set_of(top_level_words));
  CHECK(keys_of(parts.at("settings")) == set_of(setting_words));
  CHECK(keys_of(parts.at("checks")) == set_of(check_words));
  CHECK(keys_of(parts.at("what_if")) == set_of(what_if_words));
  CHECK(keys_of(parts.at("departure")) == set_of(departure_words));
  CHECK(choices_of(parts.at("rule")) == set_of(rule_words));
  CHECK(choices_of(parts.at("on_reject")) == set_of(on_reject_words));
  CHECK(choices_of(parts.at("pool_state")) == set_of(pool_state_words));
  CHECK(choices_of(parts.at("role")) == set_of(role_words));
  CHECK(choices_of(parts.at("task_state")) == set_of(task_state_words));
  CHECK(choices_of(parts.at("reason")) == set_of(reason_words));
}

TEST_CASE("the schema gives each verb the loader's options") {
  const Json schema = read_schema();
  WordSet verbs;
  for (const Json& form : schema.at("definitions").at("step_map").at("oneOf")) {
    const auto verb = form.at("required").at(0).get<std::string>();
    INFO(verb);
    WordSet keys = set_of(option_words(static_cast<Verb>(find_word(verb_words, verb).value())));
    keys.insert({verb, "setup"});
    CHECK(keys_of(form) == keys);
    verbs.insert(verb);
  }
  CHECK(verbs == set_of(verb_words));
}

TEST_CASE("the manual mentions every word") {
  const std::string manual = read_manual();
  for (const Words words :
       std::initializer_list<Words>{top_level_words, verb_words, setting_words, check_words, task_option_words,
                                    on_reject_words, reason_words, rule_words, departure_words}) {
    for (const std::string_view word : words) {
      const std::string code = "`" + std::string{word};
      CHECK_MESSAGE((manual.contains(code + "`") || manual.contains(code + ":")), code);
    }
  }
}

TEST_CASE("the manual's examples load") {
  const std::string manual = read_manual();
  const std::string fence = "```yaml\n";
  REQUIRE(manual.contains(fence));
  for (std::size_t begin = manual.find(fence); begin != std::string::npos; begin = manual.find(fence, begin)) {
    begin += fence.size();
    CHECK_FALSE(loaded(manual.substr(begin, manual.find("```", begin) - begin)).steps.empty());
  }
}

}  // namespace heapbeat::format::testing
