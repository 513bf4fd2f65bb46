// Random use of the real window. HEAPBEAT_MONKEY_SEED and HEAPBEAT_MONKEY_MOVES choose other moves, or more.

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include <doctest/doctest.h>

#include "viz/app/driver.hpp"

namespace heapbeat::testing {
namespace {

int number_from_environment(const char* name, int usual) {
  const char* const text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets one
  return text ? std::stoi(text) : usual;
}

std::vector<std::string> words_of(const std::string& text) {
  std::istringstream words{text};
  return {std::istream_iterator<std::string>{words}, {}};
}

std::vector<std::string> lesson_texts() {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{HEAPBEAT_SOURCE_DIR "/scenarios/lessons"}) {
    if (entry.path().extension() == ".yaml") files.push_back(entry.path());
  }
  std::ranges::sort(files);
  std::vector<std::string> texts;
  for (const auto& file : files) std::getline(std::ifstream{file}, texts.emplace_back(), '\0');
  return texts;
}

class Monkey {
 public:
  explicit Monkey(int seed) : random_(seed) {}

  /// Fails the test unless the window lives, and draws again.
  void move() {
    const int before = app_.latest()["frame"];
    Command input = choose_input();
    for (const std::string& word : input) moves_ += word + " ";
    moves_ += "\n";
    // With no window manager, keys would go to whatever lies under the pointer.
    input.insert(input.begin(), {"windowfocus", window_});
    app_.xdotool(input);
    // It never settles while it plays. Each press and release takes a frame, and a typed letter may need Shift.
    const int frames_needed =
        8 + (std::ranges::contains(input, "type") ? 4 * static_cast<int>(input.back().size()) : 0);
    const bool has_answered = eventually([&] {
      const auto& frame = app_.latest();
      return app_.process().has_ended() || frame["frame"] >= before + (frame["settled"] ? 1 : frames_needed);
    });
    REQUIRE_MESSAGE((has_answered && !app_.process().has_ended()), moves_, app_.process().err());
  }

  Finished leave() {
    app_.xdotool({"windowsize", window_, "1280", "720"});
    app_.close();
    REQUIRE(eventually([&] { return app_.process().has_ended() || shows_widget("Discard"); }));
    if (!app_.process().has_ended()) app_.click("Discard");
    return app_.process().wait();
  }

 private:
  int below(int bound) { return static_cast<int>(random_() % bound); }

  template <class Items>
  Items::value_type one_of(const Items& items) {
    return items[below(static_cast<int>(items.size()))];
  }

  bool shows_widget(const std::string& text) {
    return std::ranges::any_of(app_.latest()["items"],
                               [&](const auto& item) { return item["kind"] == "widget" && item["text"] == text; });
  }

  Command choose_input() {
    // Or most moves would be spent inside the first dialog.
    if (shows_widget("Close") && below(5) == 0) return {"key", one_of(words_of("Escape Return"))};
    const int roll = below(100);
    if (roll < 20) return {"key", one_of(words_of("Right Right Right Left End Home space Up"))};
    if (roll < 50) return {"key", one_of(keys_)};
    if (roll < 55) return {"type", "--", one_of(typings_)};
    if (roll < 77) return point_and({"click", below(8) == 0 ? "3" : "1"});
    if (roll < 82)
      return point_and({"click", "--repeat", std::to_string(1 + below(12)), "--delay", "5", one_of(words_of("4 5"))});
    if (roll < 87) return drag();
    if (roll < 93) return resize();
    // Only the file that is open is reloaded.
    if (roll < 95) return {"key", "ctrl+o", "sleep", "0.2", "type", "monkey.yaml\r"};
    return rewrite_file();
  }

  /// Mostly at something that the window shows, and always within the window.
  Command point_and(const Command& action) {
    const std::string geometry = app_.xdotool({"getwindowgeometry", "--shell", window_});
    const int width = std::stoi(geometry.substr(geometry.find("WIDTH=") + 6));
    const int height = std::stoi(geometry.substr(geometry.find("HEIGHT=") + 7));
    const std::string kind =
        one_of(words_of("widget widget widget entry thread rule choice folded timeline tree text"));
    std::vector<Driver::Place> places;
    for (const auto& item : app_.latest()["items"]) {
      if (const auto& rect = item["rect"]; item["kind"] == kind) places.push_back({rect[0], rect[1], rect[2], rect[3]});
    }
    const Driver::Place place = places.empty() ? Driver::Place{0, 0, width, height} : one_of(places);
    const int x = std::clamp(place.x + below(std::max(1, place.width)), 0, width - 1);
    const int y = std::clamp(place.y + below(std::max(1, place.height)), 0, height - 1);
    Command input{"mousemove", "--window", window_, std::to_string(x), std::to_string(y), "sleep", "0.03"};
    input.append_range(action);
    return input;
  }

  Command drag() {
    return point_and({"mousedown", "1", "sleep", "0.05", "mousemove", std::to_string(below(1280)),
                      std::to_string(below(720)), "sleep", "0.05", "mouseup", "1"});
  }

  /// The key here and below draws a frame even if nothing else has changed.
  Command resize() {
    const auto side = [&](int full) {
      return std::to_string(one_of(std::array{1, 1 + below(40), 1 + below(full), full}));
    };
    if (below(2) == 0) return {"windowsize", window_, "1280", "720", "key", "shift"};
    if (below(4) == 0) return {"windowsize", window_, "1", "1", "key", "shift"};
    return {"windowsize", window_, side(1280), side(720), "key", "shift"};
  }

  Command rewrite_file() {
    std::string text = one_of(lessons_);
    const int place = below(static_cast<int>(text.size()));
    const int damage = below(6);
    if (damage == 0) text.resize(place);
    if (damage == 1) text[place] = static_cast<char>(below(256));
    home_.write("monkey.yaml", text);
    moves_ += "(the file is rewritten) ";
    return {"sleep", "0.25", "key", "shift"};
  }

  // All but Ctrl+Q.
  const std::vector<std::string> keys_ = words_of(
      "Down Prior Next Tab Return Escape Escape BackSpace Delete r l o s f t p w w c b d e n x v k period comma 0 1 2 "
      "3 9 "
      "shift+Up shift+Down shift+Left shift+Right shift+t shift+p shift+b shift+s F1 F2 F3 F4 F8 F11 shift+F2 shift+F3 "
      "shift+F4 shift+F8 ctrl+b plus minus ctrl+z ctrl+z ctrl+y ctrl+e ctrl+l ctrl+r ctrl+o ctrl+s ctrl+shift+s ctrl+n "
      "ctrl+h ctrl+equal "
      "ctrl+minus ctrl+0 ctrl+a ctrl+x ctrl+v");
  const std::vector<std::string> typings_{
      "3s\r",          "7\r",  "0\r",  "-1\r", "1ns\r", "forever\r", "99999999999999999999\r",
      "monkey.yaml\r", "..\r", "%s##", "[{: '"};
  const std::vector<std::string> lessons_ = lesson_texts();
  std::mt19937 random_;
  std::string moves_;
  ScratchFolder home_;
  Driver app_{home_, {home_.write("monkey.yaml", one_of(lessons_))}, confined_to(home_)};
  std::string window_ = app_.window_id();
};

TEST_CASE("the window outlasts a monkey") {
  const int seed = number_from_environment("HEAPBEAT_MONKEY_SEED", 1);
  CAPTURE(seed);
  Monkey monkey{seed};
  for (int left = number_from_environment("HEAPBEAT_MONKEY_MOVES", 120); left > 0; --left) monkey.move();
  const Finished finished = monkey.leave();
  CHECK_MESSAGE(finished.status == 0, finished.err);
}

}  // namespace
}  // namespace heapbeat::testing
