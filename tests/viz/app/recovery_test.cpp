#include <csignal>
#include <filesystem>
#include <string>

#include <doctest/doctest.h>

#include "viz/app/driver.hpp"

namespace heapbeat::testing {
namespace {

constexpr auto short_script = "script:\n  - insert: 4\n";

void type_at_end(Driver& app, const std::string& text) {
  app.press("e");
  app.frame();
  app.press("ctrl+End");
  app.type(text);
  app.frame();
}

void end_by_signal(Driver& app, int signal) {
  kill(app.process().id(), signal);
  app.process().wait();
}

TEST_CASE("what was typed is offered at the next start, however the last one ended") {
  const ScratchFolder home;
  std::string text = short_script;
  home.write("mine.yaml", text);
  for (const int signal : {SIGKILL, SIGTERM, SIGHUP}) {
    Driver app{home, {signal == SIGKILL ? "mine.yaml" : "heap-only"}};
    if (signal != SIGKILL) {
      app.click("Restore");
      app.frame();
      app.press("ctrl+e");
      app.frame();
    }
    const std::string line = "# " + std::to_string(signal) + "\n";
    type_at_end(app, line);
    text += line;
    end_by_signal(app, signal);
  }
  {
    Driver app{home, {"heap-only"}};
    app.click("Restore");
    app.expect_text("mine.yaml (not saved)");
    CHECK(home.read("mine.yaml") == short_script);
    app.press("ctrl+s");
    app.frame();
    CHECK(home.read("mine.yaml") == text);
  }
  CHECK_FALSE(Driver{home, {"heap-only"}}.shows("Unsaved work"));
}

TEST_CASE("a copy is not offered while its window lives, stays if the offer is put off, and goes when discarded") {
  const ScratchFolder home;
  {
    Driver app{home, {"insert-6"}};
    type_at_end(app, "bad: [");
    const ScratchFolder second;
    std::filesystem::create_directory_symlink(home.path_of("config"), second.path_of("config"));
    CHECK_FALSE(Driver{second, {"heap-only"}}.shows("Unsaved work"));
    end_by_signal(app, SIGKILL);
  }
  {
    Driver app{home, {"heap-only"}};
    app.click("Decide later");
    app.frame();
    app.close();
    app.process().wait();
  }
  {
    Driver app{home, {"heap-only"}};
    app.click("Restore");
    app.expect_text("insert-6 (not saved)");
    app.close();
    app.click("Discard");
    app.process().wait();
  }
  CHECK(std::filesystem::is_empty(home.path_of("config/heapbeat/recovery")));
}

TEST_CASE("a change from outside takes no key from someone who types, and is not saved over unasked") {
  const ScratchFolder home;
  Driver app{home, {home.write("mine.yaml", short_script)}};
  type_at_end(app, "# one");
  home.write("mine.yaml", "title: Theirs\n");
  app.expect_text("The file has changed");
  app.type(" new two\n");
  app.frame();
  app.press("ctrl+s");
  app.expect_text("Save mine over it");
  app.frame();
  app.press("Return");
  CHECK_FALSE(app.shows("Save mine over it"));
  CHECK(home.read("mine.yaml") == "title: Theirs\n");

  app.type("# three");
  app.frame();
  app.press("ctrl+s");
  app.click("Save mine over it");
  app.frame();
  CHECK(home.read("mine.yaml") == std::string{short_script} + "# one new two\n# three");

  home.write("mine.yaml", "title: Reloaded\n");
  app.expect_text("Reloaded");
  app.frame();
  app.type("#n");
  CHECK(app.shows("mine.yaml (not saved)"));
}

TEST_CASE("quitting asks if the open file has been deleted") {
  const ScratchFolder home;
  Driver app{home, {home.write("mine.yaml", short_script)}};
  std::filesystem::remove(home.path_of("mine.yaml"));
  app.close();
  app.expect_text("may be the only copy");
  app.click("Save");
  CHECK(app.process().wait().status == 0);
  CHECK(home.read("mine.yaml") == short_script);
}

TEST_CASE("started with no terminal, the window shows why its file is refused") {
  const ScratchFolder home;
  Driver app{home, {home.write("bad.yaml", "script:\n  - sleep: 5\n")}};
  app.expect_text("has no unit");
  app.close();
  CHECK(app.process().wait().status == 2);
}

}  // namespace
}  // namespace heapbeat::testing
