#include <doctest/doctest.h>

#include "viz/app/driver.hpp"

namespace heapbeat::testing {
namespace {

TEST_CASE("a lesson opens from the list and a file from the picker, and a bad file changes nothing") {
  const ScratchFolder home;
  home.write("good.yaml", "{title: 'Mine %s ##{x}', script: [{insert: [3, 1]}]}");
  home.write("bad.yaml", "script:\n  - sleep: 5\n");
  const std::string listed = run_heapbeat({"lessons"}).out;
  const std::size_t title = listed.find_first_not_of(' ', listed.find(' ', listed.find("\nhand-over ")));

  Driver app{home, {"good.yaml"}};
  app.click("Course");
  app.click("2.4  " + listed.substr(title, listed.find('\n', title) - title));
  app.expect_text("Threads");

  app.press("ctrl+o");
  app.click("good.yaml");
  app.expect_text("Mine %s ##{x}");
  app.press("l");
  app.press("Right", 3);
  app.expect_step(3);

  app.press("ctrl+o");
  app.type("bad.yaml\n");
  app.expect_text("bad.yaml:2:");
  app.frame();
  app.press("Return");
  CHECK_FALSE(app.shows("bad.yaml:2:"));
  CHECK(app.frame()["step"] == 3);
  CHECK(app.shows("Mine %s ##{x}"));
}

TEST_CASE("a file that is dropped during a dialog closes the dialog before it opens") {
  const ScratchFolder home;
  Driver app{home, {"stale-timer"}};
  app.press("w");
  app.expect_text("Add a task");
  const std::string file = home.write("dropped.yaml", "{title: Dropped, script: [{insert: 1}]}");
  REQUIRE(run_program(on_display({DROP_FILE_BINARY, app.window_id(), file})).status == 0);
  app.expect_text("Dropped");
  CHECK_FALSE(app.shows("Add a task"));
}

TEST_CASE("a first start welcomes, and leads into the first lesson and on to the next") {
  const ScratchFolder home;
  {
    Driver app{home, {}};
    CHECK(app.shows("Welcome to heapbeat"));
    app.press("Return");
    CHECK_FALSE(app.shows("Welcome to heapbeat"));
    CHECK(app.shows("size 15, capacity 16"));
    CHECK(app.shows("Goal"));
    app.press("End");
    app.expect_text("Takeaway");
    app.press("n");
    app.expect_text("size 4, capacity 16");
    CHECK_FALSE(app.shows("Threads"));
  }
  Driver again{home, {}};
  CHECK_FALSE(again.shows("Welcome to heapbeat"));
}

TEST_CASE("a long file is read while the window is up, and then opens as a short one does") {
  const ScratchFolder home;
  const std::string text = "title: Long\nscript: [{schedule: job}]\n# " + std::string(600'000, 'x') + "\n";
  Driver app{home, {home.write("long.yaml", text)}};
  CHECK(app.shows("Long"));
  app.press("Right");
  app.expect_step(1);
}

TEST_CASE("with no display it says so, and names what works") {
  const Finished finished = run_program({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", HEAPBEAT_BINARY});
  CHECK(finished.status == 2);
  CHECK(finished.err.contains("cannot open a window"));
  CHECK(finished.err.contains("heapbeat run SCENARIO"));
}

}  // namespace
}  // namespace heapbeat::testing
