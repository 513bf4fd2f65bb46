#include "support/outsized.hpp"

#include <doctest/doctest.h>

#include "viz/app/driver.hpp"

namespace heapbeat::testing {
namespace {

TEST_CASE("on a run that outgrows any machine, the window answers keys, opens a lesson and quits") {
  for (const char* text : {outsized::empty_repeats, outsized::nested_repeats, outsized::endless_setup,
                           outsized::tiny_period, outsized::endless_wait}) {
    INFO(std::string{text});
    const ScratchFolder home;
    Driver app{home, {home.write("outsized.yaml", text)}};
    for (const char* key : {"s", "Right", "End", "Left", "End", "Up"}) app.press(key);
    app.expect_text("2×");
    app.press("ctrl+l");
    app.expect_text("Close");
    app.type("1.2\n");
    app.expect_text("size 4, capacity 16");
    app.press("ctrl+q");
    CHECK(app.process().wait().status == 0);
  }
}

TEST_CASE("the window refuses an alias that would never end, and goes on") {
  const ScratchFolder home;
  Driver app{home, {"heap-only"}};
  for (const auto& [text, cause] : {std::pair{std::string{outsized::alias_in_itself}, "inside what it names"},
                                    std::pair{outsized::alias_bomb(), "limit of 2000000 nodes"}}) {
    home.write("alias.yaml", text);
    app.press("ctrl+o");
    app.type("alias.yaml\n");
    app.expect_text(cause);
    app.click("OK");
    app.frame();
  }
  app.press("n");
  app.expect_text("size 6, capacity 16");
  app.press("ctrl+q");
  CHECK(app.process().wait().status == 0);
}

}  // namespace
}  // namespace heapbeat::testing
