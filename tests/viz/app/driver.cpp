#include "viz/app/driver.hpp"

#include <algorithm>
#include <filesystem>
#include <thread>

#include <doctest/doctest.h>

namespace heapbeat::testing {
namespace {

using nlohmann::json;

/// Hidden, or the file dialogs would offer it, and the monkey would save over it.
constexpr auto frame_file = ".frame.json";

std::string display_variable() {
  static Process server{{"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"}};
  REQUIRE(eventually([] { return server.out().ends_with('\n'); }));
  return "DISPLAY=:" + std::to_string(std::stoi(server.out()));
}

bool has_text(const json& frame, const std::string& part) {
  return std::ranges::any_of(frame["items"], [&](const json& item) {
    return (item["kind"] == "text" || item["kind"] == "widget") && item["text"].get<std::string>().contains(part);
  });
}

const json* find_item(const json& frame, const std::string& text, const std::string& kind) {
  const json* found = nullptr;
  for (const json& item : frame["items"]) {
    const auto shown = item["text"].get<std::string>();
    const bool is_it = text.starts_with('[') && item["kind"] == "widget" ? shown.starts_with(text) : shown == text;
    // A dialog's widgets come last and lie on top; of an entry's two places, the tree's comes first.
    if (is_it && (kind.empty() || item["kind"] == kind) && (!found || item["kind"] == "widget")) found = &item;
  }
  return found;
}

}  // namespace

Command on_display(Command command) {
  command.insert(command.begin(), {"env", display_variable()});
  return command;
}

Driver::Driver(const ScratchFolder& home, const Command& arguments, const Command& launcher) : home_{home} {
  std::filesystem::remove(home.path_of(frame_file));
  xdotool({"mousemove", "640", "2"});
  // Mesa and Fontconfig keep memory until the end, which is not ours to free.
  Command command{"env",
                  "--chdir",
                  home.path_of(""),
                  display_variable(),
                  "XDG_CONFIG_HOME=" + home.path_of("config"),
                  "LSAN_OPTIONS=detect_leaks=0",
                  HEAPBEAT_BINARY,
                  "--describe",
                  home.path_of(frame_file)};
  command.append_range(arguments);
  command.insert(command.begin(), launcher.begin(), launcher.end());
  app_.emplace(command);
  frame();
}

std::string Driver::xdotool(Command arguments) {
  arguments.insert(arguments.begin(), "xdotool");
  const Finished finished = run_program(on_display(arguments));
  REQUIRE_MESSAGE(finished.status == 0, finished.err, (app_ ? app_->err() : ""));
  return finished.out;
}

std::string Driver::window_id() { return std::to_string(std::stoul(xdotool({"search", "--class", "heapbeat"}))); }

void Driver::close() { REQUIRE(run_program(on_display({CLOSE_WINDOW_BINARY, window_id()})).status == 0); }

void Driver::send(Command arguments) {
  const json before = latest()["frame"];
  xdotool(std::move(arguments));
  REQUIRE(eventually([&] { return latest()["frame"] != before || app_->has_ended(); }));
}

void Driver::press(const std::string& keys, int times) {
  send({"key", "--delay", "2", "--repeat", std::to_string(times), keys});
}

void Driver::type(const std::string& text) {
  frame();
  std::string keys = text;
  std::ranges::replace(keys, '\n', '\r');  // for xdotool, that is Enter
  send({"type", "--delay", "4", "--", keys});
}

void Driver::point_at(const std::string& text, const std::string& kind) {
  const Place place = place_of(text, kind);
  const json aimed_at = (*find_item(latest_, text, kind))["rect"];
  const std::string x = std::to_string(place.x + place.width / 2);
  const int y = place.y + place.height / 2;
  send({"mousemove", x, std::to_string(y + 1), "mousemove", x, std::to_string(y)});
  // An earlier key that was still on its way may have moved the item.
  if (const auto item = find_item(frame(), text, kind); item && (*item)["rect"] != aimed_at) point_at(text, kind);
}

void Driver::click(const std::string& text, const std::string& kind) {
  point_at(text, kind);
  send({"click", "1"});
}

const json& Driver::latest() {
  const std::string text = home_.read(frame_file);
  if (!text.empty()) latest_ = json::parse(text);
  return latest_;
}

const json& Driver::frame() {
  // Twice in a row, since input that is on its way may still wake the window.
  json last;
  const bool has_settled = eventually([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds{25});
    const json before = std::exchange(last, latest()["frame"]);
    return app_->has_ended() || (latest_["settled"] == true && before == last);
  });
  REQUIRE_MESSAGE((has_settled && !app_->has_ended()), app_->err());
  return latest_;
}

void Driver::expect(const std::function<bool(const json&)>& condition, const std::string& what) {
  const bool has_come = eventually([&] { return condition(latest()) || app_->has_ended(); }, std::chrono::seconds{20});
  REQUIRE_MESSAGE((has_come && !app_->has_ended()), what, "; step ", latest_["step"], ": ", latest_["caption"],
                  app_->err());
}

void Driver::expect_text(const std::string& part) {
  expect([&](const json& frame) { return has_text(frame, part); }, "no text " + part);
}

void Driver::expect_caption(const std::string& part) {
  expect([&](const json& frame) { return frame["caption"].get<std::string>().contains(part); }, "no caption " + part);
}

void Driver::expect_step(int step) {
  expect([&](const json& frame) { return frame["step"] == step; }, "not at step " + std::to_string(step));
}

bool Driver::shows(const std::string& part) { return has_text(frame(), part); }

Driver::Place Driver::place_of(const std::string& text, const std::string& kind) {
  expect([&](const json& frame) { return frame["settled"] == true && find_item(frame, text, kind); },
         "nothing called " + text);
  const json& rect = (*find_item(latest_, text, kind))["rect"];
  return {rect[0], rect[1], rect[2], rect[3]};
}

}  // namespace heapbeat::testing
