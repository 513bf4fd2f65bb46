#include <string>

#include <doctest/doctest.h>

#include "support/outsized.hpp"
#include "support/playing.hpp"

namespace heapbeat::play {
namespace {

/// With a thousandth of each limit, which is quick to reach.
Playthrough cut_short(const std::string& text) {
  Listener nobody;
  Playthrough run = play(format::load(text, "test.yaml"), {.limit_divisor = 1000}, nobody);
  CHECK(run.end.ending == trace::Ending::limit);
  CHECK_FALSE(run.is_success());
  CHECK(run.end.heap.hole == no_index);
  return run;
}

std::string top_level_steps(int count) {
  std::string steps;
  for (int step = 0; step < count; ++step) steps += "  - say: again\n";
  return steps;
}

TEST_CASE("a run ends at the first task over the limit") {
  const Playthrough run = cut_short(outsized::nested_repeats);
  CHECK(run.limit == "2,000 tasks");
  CHECK(run.end.tasks.size() == 2001);
}

TEST_CASE("a run ends at the first run over the limit") {
  const Playthrough run = cut_short(outsized::tiny_period);
  CHECK(run.limit == "4,000 runs");
  CHECK(run.runs.size() == 4001);
}

TEST_CASE("a run ends at the first wait over the limit") {
  const Playthrough run = cut_short(outsized::endless_wait);
  CHECK(run.limit == "5,000 waits");
  CHECK(run.end.counts.wake_ups == 5001);
}

TEST_CASE("every pass through a repeat is a step, in a script, a task or a what-if") {
  CHECK(cut_short(outsized::empty_repeats).limit == "20,000 steps");
  CHECK(cut_short("script: [{schedule: a, does: [{repeat: 1000000000, do: []}]}]").limit == "20,000 steps");
  CHECK(cut_short("what_if: [{at: 1s, do: [{repeat: 1000000000, do: []}]}]").limit == "20,000 steps");
}

TEST_CASE("the report's limit counts the heap and the threads at each top-level step") {
  const std::string steps = top_level_steps(600);
  CHECK(cut_short("script:\n  - {repeat: 100, do: [{schedule: a, delay: 1h}]}\n" + steps).limit ==
        "50,000 entries in the report");
  CHECK(cut_short("pool: {workers: 100}\nscript:\n  - prestart\n" + steps).limit == "50,000 entries in the report");
}

TEST_CASE("a step that visits the whole heap, all threads or all runs is charged for them") {
  const std::string full_pool =
      "pool: {workers: 100}\nscript:\n  - {repeat: 100, do: [{schedule: a, delay: 1h}]}\n  - ";
  for (const std::string step : {"purge", "{set: {remove_on_cancel: true}}", "{expect: {workers: {w100: follower}}}",
                                 "{expect: {waiting: []}}", "{expect: {timers: {}}}", "{expect: {stale_timers: 0}}"}) {
    CAPTURE(step);
    CHECK(cut_short(std::string{full_pool}.append("{repeat: 3000, do: [" + step + "]}")).limit ==
          "200,000 entries visited");
  }
  for (const char* text : {
           "{pool: {workers: 100}, script: [prestart, {repeat: 3000, do: [{set: {workers: 100}}]}]}",
           "{until: 2s, script: [{schedule: a, fixed_rate: 1ms, does: [{expect: {starts: {a: [0s]}}}]}]}",
           "script: [{repeat: 100, do: [{schedule: a, delay: 1h}]}, shutdown_now,"
           "         {repeat: 3000, do: [{expect: {result: ok}}]}]",
       }) {
    CAPTURE(std::string{text});
    CHECK(cut_short(text).limit == "200,000 entries visited");
  }
}

TEST_CASE("a run that is just within a limit is whole") {
  Listener nobody;
  const auto scenario = format::load("script: [{repeat: 2000, do: [{schedule: a, delay: 1s}]}]", "test.yaml");
  const Playthrough run = play(scenario, {.limit_divisor = 1000}, nobody);
  CHECK(run.end.ending == trace::Ending::finished);
  CHECK(run.runs.size() == 2000);
}

TEST_CASE("the most workers, client threads and what-ifs can all wait at once") {
  std::string text = "pool: {workers: 1024}\nscript: [prestart, {sleep: 1s}]\nthreads:\n";
  for (int thread = 0; thread < 256; ++thread) text += "  t" + std::to_string(thread) + ": [{sleep: 1s}]\n";
  text += "what_if:\n";
  for (int what_if = 0; what_if < 1000; ++what_if) text += "  - {at: 1ms, do: [{sleep: 1s}, {schedule: a}]}\n";
  Listener nobody;
  const Playthrough run = play(format::load(text, "test.yaml"), {}, nobody);
  CHECK(run.end.ending == trace::Ending::finished);
  CHECK(run.runs.size() == 1000);
}

}  // namespace
}  // namespace heapbeat::play
