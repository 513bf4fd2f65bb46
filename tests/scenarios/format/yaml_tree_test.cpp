#include "format/yaml/tree.hpp"

#include "loading.hpp"
#include "support/job.hpp"

namespace heapbeat::format::testing {

TEST_CASE("a tree keeps scalars as written, with their places") {
  const YamlTree tree{"\uFEFFé: [007, 'null', ~]\nb: !!str null", "words.yaml"};
  REQUIRE(tree.root().entries.size() == 2);
  const YamlNode& list = *tree.root().entries[0].value;
  CHECK(list.written == "[007, 'null', ~]");
  CHECK(list.items.at(0)->text == "007");
  CHECK_FALSE(list.items.at(1)->is_null());
  CHECK(list.items.at(2)->is_null());
  CHECK_FALSE(tree.root().entries[1].value->is_null());
  CHECK_THROWS_WITH_AS(list.refuse("not here"), "words.yaml:1:4: not here", LoadError);
}

TEST_CASE("an alias stands for a copy") {
  const Scenario scenario = loaded("script: &steps [purge, expect: {}]\nthreads: {zoe: *steps}");
  CHECK(scenario.scripts.at(1).steps == Steps{2, 3});
  CHECK(scenario.steps.at(3).verb == Verb::expect);
}

TEST_CASE("a merge supplies the keys that a map lacks") {
  const Scenario scenario =
      with_script("- &slow {schedule: A, delay: 1s, takes: 9s}\n- {schedule: B, <<: *slow, delay: 2s}");
  const Step& step = main_step(scenario, 1);
  CHECK(scenario.names.at(step.name) == "B");
  CHECK(Nanos{step.amount.low} == 2s);
  CHECK(Nanos{scenario.task_options.at(step.options).takes.at(0).low} == 9s);
}

TEST_CASE("YAML that is not one finite tree is refused") {
  check_refusals({
      {"title: a\ntitle: b", 2, 1, "repeated from line 1"},
      {"title: a\n---\ntitle: b", 2, 1, "a second document"},
      {"script: &a [*a]", 1, 13, "inside what it names"},
      {"pool: {<<: 5}", 1, 12, "merges a map"},
      {"pool: {{workers: 2}}", 1, 8, "doubled brackets"},
  });
}

TEST_CASE("a cancelled job stops in a user's text, but never in a built-in file") {
  std::string list;
  for (int item = 0; item < 1000; ++item) list += "- 1\n";
  std::vector<std::size_t> parsed;
  Job job{Job::Pump::caller, [&] {
            parsed.push_back(YamlTree{EmbeddedFile{"built-in", list}}.root().items.size());
            parsed.push_back(YamlTree{list, "user's"}.root().items.size());
          }};
  job.cancel();
  CHECK_FALSE(job.advance(std::chrono::hours{1}));
  CHECK(parsed == std::vector<std::size_t>{1000});
}

}  // namespace heapbeat::format::testing
