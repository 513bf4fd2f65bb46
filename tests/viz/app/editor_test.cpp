#include <doctest/doctest.h>

#include "viz/app/driver.hpp"

namespace heapbeat::testing {
namespace {

constexpr auto commented = "# 堆 🙂 stays\nscript:\n  - insert: 4\n  - insert: 2\n";

TEST_CASE("a long text is edited a part at a time, and saved whole") {
  const ScratchFolder home;
  std::string comments;
  for (int line = 0; line < 14'000; ++line) comments += "# 0123456789\n";
  const std::string text = "script:\n  - insert: 4\n" + comments + "  - insert: 2\n";
  Driver app{home, {home.write("long.yaml", text)}};
  app.press("e");
  app.click("Later part");
  app.click("[editor]");
  app.press("ctrl+End");
  app.type("  - insert: 9");
  app.press("ctrl+s");
  app.expect([&](const auto&) { return home.read("long.yaml") == text + "  - insert: 9"; }, "the saved text");
  app.frame();
  app.press("Escape");
  app.frame();
  app.press("End");
  app.expect_text("size 3, capacity 16");
}

TEST_CASE("an error that another program saves into a long file opens the editor") {
  const ScratchFolder home;
  std::string comments;
  for (int line = 0; line < 6'000; ++line) comments += "# 0123456789\n";
  Driver app{home, {home.write("long.yaml", "script:\n  - insert: 4\n" + comments)}};
  app.frame();
  home.write("long.yaml", "script:\n  - insrt: 4\n" + comments);
  app.expect_text("Line 2:");
}

TEST_CASE("the editor marks the step, shows errors as one types, and saves the text as it is") {
  const ScratchFolder home;
  Driver app{home, {home.write("mine.yaml", commented)}};
  app.press("l");
  app.press("Right", 3);
  app.press("e");
  app.expect_text("[marked line] 4");
  app.frame();
  app.press("ctrl+End");
  app.type("  - insrt: 9");
  app.expect_text("Line 5:");
  CHECK(app.shows("[marked line] 5"));
  CHECK(app.frame()["step"] == 3);

  app.press("BackSpace", 5);
  app.type("ert: 9\n# Enter kept the indentation");
  app.press("Escape");
  app.frame();
  app.press("End");
  app.expect_text("size 3, capacity 16");
  CHECK(app.shows("not saved"));
  app.press("ctrl+s");
  CHECK_FALSE(app.shows("not saved"));
  CHECK(home.read("mine.yaml") == std::string{commented} + "  - insert: 9\n    # Enter kept the indentation");
}

TEST_CASE("a file that is changed outside reloads in place, but never over unsaved work") {
  const ScratchFolder home;
  Driver app{home, {home.write("mine.yaml", commented)}};
  app.press("l");
  app.press("Right", 3);
  app.expect_step(3);
  home.write("mine.yaml", std::string{commented} + "title: Changed\n");
  app.expect_text("Changed");
  CHECK(app.frame()["step"] == 3);

  app.press("w");
  app.type("1\n");
  app.frame();
  home.write("mine.yaml", "title: Changed once more\n");
  app.click("Keep mine");
  CHECK_FALSE(app.shows("once more"));
  app.press("ctrl+shift+s");
  app.type("copy\n");
  CHECK(eventually([&] { return home.read("copy.yaml").contains(R"({insert: "1"})"); }));
}

TEST_CASE("the window exports the step that it shows") {
  const ScratchFolder home;
  Driver app{home, {home.write("mine.yaml", commented)}};
  app.press("l");
  app.press("Right", 3);
  app.click("More");
  app.click("Export…");
  app.click("Drawing (SVG)");
  app.click("Export");
  app.expect_text("Written to");
  CHECK(home.read("mine.svg").contains("and 2 is held beside it"));
}

TEST_CASE("it does so too while choice points are steps, and keeps an ending that is typed in capitals") {
  const ScratchFolder home;
  Driver app{home, {home.write("race.yaml", "{script: [{schedule: A}], threads: {closer: [shutdown]}}")}};
  app.press("shift+s");
  app.press("End");
  app.expect_caption("The run is over");
  app.press("x");
  app.click("Drawing (SVG)");
  app.click("[path]");
  app.type("Last.SVG\n");
  app.expect_text("Written to");
  CHECK(home.read("Last.SVG").contains("<title>The run is over"));
}

std::string exported_drawing(Driver& app, const ScratchFolder& home) {
  app.press("x");
  app.click("Drawing (SVG)");
  app.click("[path]");
  app.type("shown\n");
  app.expect_text("Written to");
  return home.read("shown.svg");
}

TEST_CASE("beside another run, it exports both") {
  const ScratchFolder home;
  Driver app{home, {home.write("two.yaml", "script: [{schedule: A, delay: 1s}, {cancel: A}]")}};
  app.press("c");
  app.click("removeOnCancelPolicy false  →  removeOnCancelPolicy true");
  CHECK(exported_drawing(app, home).contains("removeOnCancelPolicy true"));
}

TEST_CASE("on real threads it exports the step on screen, without the panels that are hidden") {
  const ScratchFolder home;
  Driver app{home, {home.write("live.yaml", "script: [{schedule: A, delay: 20ms}]"), "--real-threads"}};
  app.expect([](const auto& frame) { return frame["last_step"] > 12; }, "the run has not got on");
  app.press("F8");
  do {
    app.press("Right");
  } while (!app.frame()["caption"].get<std::string>().starts_with("w1 starts to run A"));
  const std::string caption = app.frame()["caption"];
  const std::string drawing = exported_drawing(app, home);
  CHECK(caption.contains("late"));  // which it never is in a simulation
  CHECK(drawing.contains("<title>" + caption));
  CHECK(drawing.contains("Threads"));
  CHECK(!drawing.contains("Timeline"));
}

}  // namespace
}  // namespace heapbeat::testing
