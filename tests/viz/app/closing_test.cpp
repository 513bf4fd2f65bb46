#include <doctest/doctest.h>

#include "support/outsized.hpp"
#include "viz/app/driver.hpp"

namespace heapbeat::testing {
namespace {

void check_closes(Driver& app) {
  app.close();
  const Finished finished = app.process().wait();
  CHECK_MESSAGE(finished.status == 0, finished.err);
}

TEST_CASE("closing the window ends a live run, even one whose task ignores interrupts") {
  for (const char* text : {"script: [{schedule: a, takes: 1h, ignores_interrupt: true}, {sleep: 1h}]",
                           outsized::tiny_period, outsized::empty_repeats}) {
    INFO(std::string{text});
    const ScratchFolder home;
    Driver app{home, {home.write("live.yaml", text), "--real-threads"}};
    app.expect([](const auto& frame) { return frame["last_step"] > 0; }, "the run has not begun");
    check_closes(app);
  }
}

TEST_CASE("closing the window ends a search") {
  const ScratchFolder home;
  Driver app{home, {home.write("wide.yaml", "{pool: {workers: 8}, script: [{repeat: 50, do: [schedule: a]}]}")}};
  app.press("shift+b");
  app.expect_text("Stop");
  check_closes(app);
}

TEST_CASE("closing the window ends an export, which leaves no file") {
  // Nearly every step moves a key, and so takes many frames.
  constexpr auto sifts =
      "script: [{setup: true, repeat: 20, do: [insert: 1..99]}, {repeat: 10, do: [insert: 0, extract]}]";
  const ScratchFolder home;
  Driver app{home, {home.write("long.yaml", sifts)}};
  app.press("x");
  app.click("Animation (GIF)");
  app.click("Export");
  app.expect_text("% done");
  check_closes(app);
  CHECK(home.names() == std::vector<std::string>{".frame.json", "config", "long.yaml"});
}

TEST_CASE("closing the window asks about unsaved work") {
  const ScratchFolder home;
  Driver app{home, {home.write("mine.yaml", "script: [{insert: 4}]\n")}};
  app.press("w");
  app.type("1\n");
  app.frame();
  app.close();
  app.click("Cancel");
  app.frame();
  app.close();
  app.click("Save");
  CHECK(app.process().wait().status == 0);
  CHECK(home.read("mine.yaml").contains(R"({insert: "1"})"));
}

}  // namespace
}  // namespace heapbeat::testing
