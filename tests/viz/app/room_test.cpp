#include <filesystem>

#include <doctest/doctest.h>

#include "viz/app/driver.hpp"

namespace heapbeat::testing {
namespace {

TEST_CASE("theme, text size, hidden panels and recent files last until the next start") {
  const ScratchFolder home;
  double usual_em = 0;
  {
    Driver app{home, {home.write("堆é.yaml", "script: [{schedule: 心跳, delay: 1s}]")}};
    usual_em = app.frame()["em"];
    app.press("ctrl+equal", 3);
    app.press("ctrl+minus");
    app.press("F8");
    app.press("v");
    app.click("Dark");
    app.press("Escape");
    app.frame();
    app.press("shift+F3");
    CHECK_FALSE(app.shows("capacity"));
    app.press("shift+F3");
    app.press("Right", 2);
    app.expect_text("心跳");
  }
  Driver app{home, {"stale-timer"}};
  CHECK(app.frame()["theme"] == "dark");
  CHECK(app.frame()["em"].get<double>() == doctest::Approx(usual_em * 1.2));
  CHECK_FALSE(app.shows("Timeline"));
  app.click("More");
  app.click("File");
  app.click(home.path_of("堆é.yaml"));
  CHECK_FALSE(app.shows("Recent files"));
  CHECK(app.shows("堆é.yaml"));
}

TEST_CASE("a damaged settings file does not stop the app, and the keyboard alone finds its way") {
  const ScratchFolder home;
  std::filesystem::create_directories(home.path_of("config/heapbeat"));
  home.write("config/heapbeat/settings.yaml", "theme: [\x01\xff");
  Driver app{home, {"heap-only"}};
  CHECK(app.frame()["theme"] == "light");
  app.press("F1");
  app.expect_text("Fill the screen");
  app.press("Escape");
  app.frame();
  app.press("F11");
  app.frame();
  app.press("ctrl+l");
  app.frame();
  app.type("1.3\n");
  app.expect_text("size 6, capacity 16");
  app.point_at("Heap");
  app.expect_text("A binary min-heap");
}

TEST_CASE("a variable font, or a bitmap font that Fontconfig prefers, does not end the app") {
  const ScratchFolder home;
  const std::string fonts = home.write("fonts.conf",
                                       "<fontconfig><dir>/usr/share/fonts/truetype/inter-vf</dir>"
                                       "<dir>/usr/share/fonts/X11/misc</dir><cachedir>" +
                                           home.path_of("cache") + "</cachedir></fontconfig>");
  Driver app{home, {home.write("mine.yaml", "title: é心\n")}, {"env", "FONTCONFIG_FILE=" + fonts}};
  app.press("e");
  CHECK(app.shows("[editor]"));
}

TEST_CASE("a file whose name is not UTF-8 does not cost the settings") {
  const ScratchFolder home;
  {
    Driver app{home, {home.write("caf\xE9.yaml", "script: [{insert: 1}]")}};
    app.press("v");
    app.click("Dark");
    app.frame();
  }
  CHECK(Driver{home, {"heap-only"}}.frame()["theme"] == "dark");
}

}  // namespace
}  // namespace heapbeat::testing
