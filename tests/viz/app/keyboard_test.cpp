#include <string>

#include <doctest/doctest.h>

#include "viz/app/driver.hpp"

namespace heapbeat::testing {
namespace {

/// The display has this keyboard layout for as long as it lives.
struct Layout {
  explicit Layout(const std::string& name) { set(name); }
  Layout(const Layout&) = delete;
  Layout& operator=(const Layout&) = delete;
  ~Layout() { set("us"); }

  static void set(const std::string& name) {
    // The server gives xdotool's keyboard the layout only once that has been used.
    run_program(on_display({"xdotool", "key", "shift"}));
    run_program(on_display({"setxkbmap", name}));
  }
};

std::string saved_text(Driver& app, const ScratchFolder& home) {
  app.frame();
  app.press("ctrl+s");
  app.frame();
  return home.read("mine.yaml");
}

TEST_CASE("the editor's shortcuts and the signs follow the keyboard's layout") {
  for (const std::string name : {"de", "fr", "ch", "us(dvorak)"}) {
    INFO(name);
    const Layout layout{name};
    const ScratchFolder home;
    Driver app{home, {home.write("mine.yaml", "#1\n")}};
    const double em = app.frame()["em"];
    app.press("ctrl+plus", 2);
    app.press("ctrl+minus");
    CHECK(app.frame()["em"].get<double>() == doctest::Approx(1.1 * em));
    app.press("e");
    app.frame();
    for (const char* keys : {"ctrl+a", "ctrl+x", "ctrl+v", "ctrl+v", "ctrl+v", "ctrl+z", "ctrl+z", "ctrl+y"})
      app.press(keys);
    CHECK(saved_text(app, home) == "#1\n#1\n");
  }
}

TEST_CASE("nothing that a presenter's clicker sends derails a lecture") {
  const ScratchFolder home;
  Driver app{home, {"stale-timer"}};
  app.press("l");
  app.press("Next", 2);
  const nlohmann::json before = app.frame();
  for (const char* key : {"F5", "shift+F5", "Escape", "b", "period"}) app.press(key);
  CHECK(app.frame()["items"] == before["items"]);

  app.press("F1");
  app.expect_text("Fill the screen");
  app.press("Next");
  app.expect_step(before["step"].get<int>() + 1);
  CHECK_FALSE(app.shows("Fill the screen"));
}

TEST_CASE("a held key repeats a step, but no other command, and types nothing into what it has opened") {
  const ScratchFolder home;
  Driver app{home, {"heap-only"}};
  const auto hold = [&](const std::string& key) {
    app.xdotool({"keydown", key, "sleep", "1.2", "keyup", key});
    app.frame();
  };
  hold("n");
  CHECK(app.shows("and then 6"));
  const int step = app.frame()["step"];
  hold("Right");
  CHECK(app.frame()["step"] > step + 1);
  hold("e");
  CHECK(app.shows("[editor]"));
  CHECK_FALSE(app.shows("not saved"));
}

TEST_CASE("with Num Lock off, the keypad's Page Down takes a step") {
  const ScratchFolder home;
  Driver app{home, {"stale-timer"}};
  const int step = app.frame()["step"];
  app.press("KP_Next");
  app.expect_step(step + 1);
}

TEST_CASE("what is pasted is what is saved, whichever fonts hold its characters") {
  const std::string pasted = "# a🚀b 𠮷 㐂 \uF8E7\t\uE000 ";
  const ScratchFolder home;
  const Process clipboard{on_display({"xclip", "-quiet", "-selection", "clipboard", home.write("clip", pasted)})};
  Driver app{home, {home.write("mine.yaml", "")}};
  app.press("e");
  app.frame();
  app.press("ctrl+v");
  CHECK(saved_text(app, home) == pasted);
  app.press("ctrl+a");
  app.press("ctrl+c");
  app.frame();
  CHECK(run_program(on_display({"xclip", "-out", "-selection", "clipboard"})).out == pasted);
}

TEST_CASE("composing with an input method changes nothing in the document") {
  const ScratchFolder home;
  REQUIRE(run_program({"localedef", "-i", "zh_CN", "-f", "UTF-8", home.path_of("zh_CN.UTF-8")}).status == 0);
  const Command in_chinese{"env", "LOCPATH=" + home.path_of(""), "LC_ALL=zh_CN.UTF-8", "XMODIFIERS=@im=uim",
                           "HOME=" + home.path_of("")};
  Command server = in_chinese;
  server.insert(server.end(), {"uim-xim", "--engine=py"});
  const Process input_method{on_display(server)};
  REQUIRE(eventually([] { return run_program(on_display({"xprop", "-root", "XIM_SERVERS"})).out.contains("uim"); }));
  Driver app{home, {home.write("mine.yaml", "# kept ")}, in_chinese};
  app.xdotool({"windowfocus", "--sync", app.window_id()});
  app.press("e");
  app.frame();
  app.press("End");
  app.frame();
  app.xdotool({"key", "--delay", "60", "shift+space", "z", "h", "o", "BackSpace", "BackSpace", "BackSpace", "n",
               "Escape", "z", "Return", "n", "i", "1", "shift+space"});
  app.expect_text("not saved");
  CHECK(saved_text(app, home) == "# kept 你");
}

}  // namespace
}  // namespace heapbeat::testing
