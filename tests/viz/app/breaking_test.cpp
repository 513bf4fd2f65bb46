#include <doctest/doctest.h>

#include "viz/app/driver.hpp"

namespace heapbeat::testing {
namespace {

TEST_CASE("a click in the code pane strikes a line out, and the run stops where an invariant breaks") {
  const ScratchFolder home;
  Driver app{home,
             {home.write("heap.yaml", "script: [{insert: [1, 10, 2, 11, 12, 3, 4], setup: true}, {remove: 11}]")}};
  app.press("ctrl+b");
  app.click("Close");
  app.frame();
  app.press("Right");
  app.click("0", "rule");
  app.expect_text("without sift_up_on_remove");
  app.press("Up", 6);
  app.press("space");
  app.expect_caption("4 comes before its parent, 10");
  app.press("ctrl+z");
  CHECK_FALSE(app.shows("without sift_up_on_remove"));
}

TEST_CASE("the window finds a failing run and plays it, and a search can be stopped") {
  const ScratchFolder home;
  Driver app{
      home,
      {home.write("race.yaml", "{script: [{schedule: A, delay: 1h, fixed_rate: 1h}], threads: {closer: [shutdown]}}")}};
  app.press("shift+b");
  app.expect_text("schedules in");
  app.press("Return");
  app.click("OK");
  app.click("Try…");
  app.click("Break it");
  app.click("recheck_after_offer");
  app.click("Find a failing run");
  app.click("Watch it");
  app.frame();
  app.press("Up", 6);
  app.press("space");
  app.expect_text("Invariant broken");
}

TEST_CASE("the learner chooses who moves next, and takes it back") {
  const ScratchFolder home;
  Driver app{home, {home.write("race.yaml", "{script: [{schedule: A}], threads: {closer: [shutdown]}}")}};
  app.press("l");
  app.press("shift+s");
  app.press("Up", 6);
  app.press("space");
  app.expect_caption("Who moves next?");
  app.click("closer runs");
  app.frame();
  app.press("End");
  app.press("Left", 2);
  app.expect_caption("RejectedExecutionException in main");
  app.press("ctrl+z");
  app.expect_caption("Who moves next?");
  app.press("End");
  app.press("Left", 2);
  CHECK_FALSE(app.shows("RejectedExecutionException in main"));
}

}  // namespace
}  // namespace heapbeat::testing
