#include <doctest/doctest.h>

#include "viz/app/driver.hpp"

namespace heapbeat::testing {
namespace {

constexpr auto one_insert = "script: [{insert: 4}]\n";

/// Neither Ctrl+S nor saving on the way out may lose the what-if.
void edit_and_fail_to_save(Driver& app, const std::string& cause) {
  app.press("w");
  app.type("1\n");
  app.frame();
  app.press("ctrl+s");
  app.expect_text(cause);
  app.click("OK");
  app.frame();
  app.close();
  app.click("Save");
  app.expect_text(cause);
  app.click("OK");
  app.frame();
}

bool holds_the_edit(const std::string& text) { return text.contains(R"({insert: "1"})"); }

TEST_CASE("a save to a read-only folder says why it fails, and the edit can be saved elsewhere") {
  const ScratchFolder home;
  const ScratchFolder read_only;
  Driver app{home, {read_only.write("mine.yaml", one_insert)}, confined_to(home)};
  edit_and_fail_to_save(app, "Permission denied");
  CHECK(read_only.read("mine.yaml") == one_insert);

  app.press("ctrl+shift+s");
  app.type(home.path_of("copy.yaml") + "\n");
  CHECK(eventually([&] { return holds_the_edit(home.read("copy.yaml")); }));
}

TEST_CASE("a save to a full disk says why it fails, and succeeds once there is room") {
  const ScratchFolder home;
  const ScratchFolder disk;
  // A cap on the size of a file stands in for the disk. It leaves room for the description of a frame.
  const std::string text = one_insert + ("#" + std::string(300'000, '-') + "\n");
  Driver app{home, {disk.write("mine.yaml", text)}, {"prlimit", "--fsize=200000:"}};
  edit_and_fail_to_save(app, "File too large");
  CHECK((disk.read("mine.yaml") == text));
  CHECK(disk.names() == std::vector<std::string>{"mine.yaml"});

  REQUIRE(run_program({"prlimit", "--fsize=1000000:", "--pid", std::to_string(app.process().id())}).status == 0);
  app.press("ctrl+s");
  CHECK(eventually([&] { return holds_the_edit(disk.read("mine.yaml")); }));
}

}  // namespace
}  // namespace heapbeat::testing
