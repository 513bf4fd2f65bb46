#include <thread>

#include <doctest/doctest.h>

#include "viz/app/driver.hpp"

namespace heapbeat::testing {
namespace {

constexpr auto two_tasks = R"(
title: Two tasks
pool: {workers: 2}
script:
  - prestart
  - {schedule: late, delay: 10s}
  - {schedule: soon, delay: 2s, takes: 1s}
)";

TEST_CASE("the window opens paused, draws nothing meanwhile, and steps by key and by button") {
  const ScratchFolder home;
  Driver app{home, {home.write("two.yaml", two_tasks)}};
  const int frames = app.frame()["frame"];
  std::this_thread::sleep_for(std::chrono::milliseconds{700});
  CHECK(app.frame()["frame"] == frames);
  CHECK(app.frame()["step"] == 0);
  CHECK(app.shows("Two tasks"));

  app.click("Line");
  app.press("Right", 2);
  app.press("Next");
  app.expect_caption("so it starts w2");
  app.press("Left");
  app.press("Prior");
  app.expect_step(1);
  app.click("Step");
  app.expect_step(2);
  app.click("Back");
  app.expect_step(1);
  app.press("End");
  app.expect_caption("The run is over");
  app.press("Home");
  app.expect_step(0);

  app.press("shift+o");
  app.press("Right", 2);
  app.expect_caption("w1 becomes leader and awaits with a timer for 10s");
  CHECK(app.shows("awaits a signal"));
  app.press("o");
  app.press("Right");
  app.expect_caption("main signals. w2 wakes");
  CHECK(app.shows("deposed"));
  CHECK(app.shows("lock: main"));

  app.click("[scrubber]");
  CHECK(app.frame()["step"].get<double>() == doctest::Approx(app.frame()["last_step"].get<double>() / 2).epsilon(0.06));
  app.click("More");
  app.click("Restart");
  app.expect_step(0);
  app.press("Up", 6);
  app.expect_text("64×");
  app.press("space");
  app.expect_caption("The run is over");
  app.press("ctrl+q");
  CHECK(app.process().wait().status == 0);
}

TEST_CASE("real threads go on while the view is paused and rewound") {
  const ScratchFolder home;
  Driver app{home, {home.write("tick.yaml", "{until: 1h, script: [{schedule: tick, fixed_rate: 500ms}]}")}};
  app.press("l");
  app.click("Try…");
  app.click("Real threads");
  app.frame();
  app.press("Right", 3);
  app.press("Left");
  app.expect_step(2);
  const int recorded = app.latest()["last_step"];
  CHECK(recorded < 5000);
  app.expect([&](const auto& frame) { return frame["last_step"] > recorded + 20; }, "the run stands still");
  CHECK(app.latest()["step"] == 2);
  app.press("ctrl+q");
  CHECK(app.process().wait().status == 0);
}

TEST_CASE("the pointer links entries, and zooms and pans a large tree") {
  const ScratchFolder home;
  Driver app{home, {home.write("large.yaml", "script: [{repeat: 500, do: [{insert: 1..999}]}]")}};
  app.press("End");
  app.press("shift+F2");
  app.point_at("2", "entry");
  app.expect_text("children: 2·2+1 = 5 and 2·2+2 = 6");
  CHECK(app.frame()["hovered"] == 2);

  app.xdotool({"click", "4"});
  app.expect_text("path:");
  CHECK_FALSE(app.shows("[3]"));
  app.xdotool({"mousemove", "150",  "170",       "sleep", "0.2", "mousedown", "1",
               "sleep",     "0.2",  "mousemove", "170",   "170", "sleep",     "0.2",
               "mousemove", "1200", "170",       "sleep", "0.2", "mouseup",   "1"});
  app.expect_text("[3]");
  app.press("shift+Up");
  app.click("10", "folded");
  app.expect_text("[87]");
}

}  // namespace
}  // namespace heapbeat::testing
