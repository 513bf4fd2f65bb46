#include <doctest/doctest.h>

#include "viz/app/driver.hpp"

namespace heapbeat::testing {
namespace {

constexpr auto heartbeat = R"(# my own comment
pool: {workers: 2}
until: 9s
script:
  - {schedule: beat, delay: 1s, fixed_rate: 2s, takes: 1s, setup: true}
  - {schedule: late, delay: 8s}
)";

TEST_CASE("the code pane follows the acting thread or a clicked one, and the timeline seeks and zooms") {
  const ScratchFolder home;
  Driver app{home, {home.write("beat.yaml", heartbeat)}};
  app.press("l");
  app.press("Right", 3);
  app.expect_text("main in offer(task)");
  app.click("C++");
  app.expect_text("siftUp");
  CHECK(app.shows("const bool climbs"));
  CHECK_FALSE(app.shows("Probe::"));
  app.click("2", "thread");
  app.expect_text("getTask");
  CHECK_FALSE(app.shows("siftUp"));

  app.click("0", "timeline");
  CHECK_FALSE(app.shows("t = 0s"));
  CHECK_FALSE(app.shows("500ms"));
  app.press("Home");
  app.press("plus", 3);
  app.expect_text("00ms");
}

TEST_CASE("a what-if is made by key or by a click on a node, undone, redone and saved") {
  const ScratchFolder home;
  Driver app{home, {home.write("beat.yaml", heartbeat)}};
  app.press("w");
  app.type("5\n");
  app.expect_text("has no unit");
  app.press("Escape");
  app.frame();
  app.press("w");
  app.type("500ms\n");
  app.press("Up", 5);
  app.expect_caption("w1 becomes leader and awaits with a timer for 500ms");
  app.click("2", "entry");
  app.click("cancel(false)");
  app.expect_text("cancelled");
  app.press("ctrl+z");
  CHECK_FALSE(app.shows("cancelled"));
  app.press("ctrl+y");
  app.expect_text("cancelled");

  app.press("ctrl+q");
  app.click("Cancel");
  app.frame();
  app.press("ctrl+q");
  app.point_at("Save");
  app.xdotool({"click", "1"});
  CHECK(app.process().wait().status == 0);
  CHECK(home.read("beat.yaml").starts_with(heartbeat));
  CHECK(run_heapbeat({"run", home.path_of("beat.yaml"), "--narrate"}).out.find("what-if cancels beat") !=
        std::string::npos);
}

TEST_CASE("a what-if works from an empty heap, and on real threads in the present") {
  const ScratchFolder home;
  Driver app{home, {"stale-timer"}};
  app.press("ctrl+h");
  app.press("Up", 5);
  app.press("w");
  app.type("42\n");
  app.expect_caption("42 is written into index 0");
  app.press("ctrl+n");
  app.click("Discard");
  app.frame();
  app.press("t");
  app.press("w");
  app.type("200ms\n");
  app.expect_caption("The heap is empty, so w1 awaits");
  app.expect_text("new1");
  CHECK_FALSE(app.shows("t = 0s"));
}

TEST_CASE("predictions are answered in the picture, explained and scored") {
  const ScratchFolder home;
  Driver app{home,
             {home.write("heap.yaml", "script: [{insert: [1, 3, 5, 7, 9, 11], setup: true}, {insert: 2}, extract]")}};
  app.click("Try…");
  app.click("Predict");
  app.frame();
  app.press("l");
  app.press("Right", 2);
  app.expect_caption("At which index will 2 land?");
  app.click("0", "entry");
  app.expect_text("Not quite");
  app.expect_caption("lands at index 2");
  app.press("Up", 5);
  app.press("space");
  app.expect_caption("Which child moves");
  app.press("b");
  app.expect_text("1 of 2");

  app.press("shift+p");
  app.type("7\n");
  app.expect_text("Practice, deal 7");
  app.expect_text("0 of 0");
}

TEST_CASE("a comparison shows both runs and goes to their first difference") {
  const ScratchFolder home;
  Driver app{home, {home.write("beat.yaml", heartbeat)}};
  app.click("Try…");
  app.click("Compare");
  app.click("fixed rate  →  fixed delay");
  CHECK(app.shows("fixed delay"));
  CHECK_FALSE(app.shows("irst difference"));
  app.press("d");
  app.expect_text("First difference");
  app.expect_caption("Its rate is fixed");
}

TEST_CASE("a lesson's question is answered, stays pinned and is settled, and the course keeps what is done") {
  const ScratchFolder home;
  {
    Driver app{home, {"stale-timer"}};
    app.press("Up", 6);
    app.press("Right");
    app.press("c");  // the letter of a choice, and not Compare
    app.expect_text("you said: Both");
    app.click("3", "thread");
    app.expect_text("you said: w2 only");
    app.press("Right", 2);
    CHECK(app.shows("Which workers have a timer"));
    app.press("Right", 2);
    app.expect_caption("does not wake w1. The answer is “Both”.");
    app.press("End");
    app.click("Next lesson");
    app.expect_text("Two timers for one task");
  }
  Driver app{home, {"heap-only"}};
  app.click("Course");
  app.expect_text("1 of 50 done");
  CHECK(app.shows("with two workers waiting  ✓"));
  app.type("shutdownnow\n");
  app.expect_text("pool.shutdownNow()");
}

TEST_CASE("a rule's lesson opens on its broken run, and its takeaway puts the line back") {
  const ScratchFolder home;
  Driver app{home, {"depose-leader"}};
  CHECK(app.shows("without depose_leader"));
  app.press("End");
  app.click("Put the line back");
  app.expect_caption("w1 leads");
  CHECK_FALSE(app.shows("without depose_leader"));
  app.press("n");
  app.expect_text("without signal_after_take");
}

TEST_CASE("the editor indents a new line, and Tab completes a verb and an option") {
  const ScratchFolder home;
  Driver app{home, {home.write("mine.yaml", "")}};
  app.press("e");
  app.frame();
  app.type("script:\n- sch\t: ping\nfixed_r\t: 2s");
  app.frame();
  app.press("ctrl+s");
  app.frame();
  CHECK(home.read("mine.yaml") == "script:\n  - schedule: ping\n    fixed_rate: 2s");
}

}  // namespace
}  // namespace heapbeat::testing
