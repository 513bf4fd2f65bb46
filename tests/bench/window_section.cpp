// The real program beside a bare Dear ImGui window, both on Xvfb and watched through peers/frame_log.cpp.

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <ranges>
#include <sstream>
#include <stdexcept>
#include <thread>

#include "bench/inputs.hpp"
#include "bench/measure.hpp"
#include "bench/sections.hpp"
#include "bench/table.hpp"
#include "support/process.hpp"

namespace heapbeat::bench {
namespace {

using namespace std::chrono_literals;
using testing::Command;

class WatchedWindow {
 public:
  explicit WatchedWindow(const Command& program) : process_{watched(program)} {
    if (!testing::eventually([&] { return !frames().empty(); })) throw std::runtime_error{process_.err()};
  }

  double seconds_to_first_frame() const { return frames().front().shown - started_; }
  std::size_t frame_count() const { return frames().size(); }

  void await_rest() const {
    for (std::size_t seen = 0; std::exchange(seen, frame_count()) != frame_count();) std::this_thread::sleep_for(1s);
  }

  /// While the viewer steps forward.
  double median_frame_seconds() const {
    const std::size_t first = frame_count();
    testing::run_program({"xdotool", "mousemove", "960", "2", "key", "--delay", "200", "--repeat", "20", "Right"});
    std::vector<double> costs;
    for (const Frame& frame : frames() | std::views::drop(first)) costs.push_back(frame.cost);
    return median(costs);
  }

  /// While each of these groups of keys is pressed, and until what they started has come to rest.
  double worst_frame_seconds(const std::vector<Command>& groups) const {
    const std::size_t first = frame_count();
    for (Command keys : groups) {
      keys.insert(keys.begin(), {"xdotool", "mousemove", "960", "2", "key", "--delay", "200"});
      testing::run_program(keys);
      await_rest();
    }
    return std::ranges::max(frames() | std::views::drop(first) | std::views::transform(&Frame::cost));
  }

  double cpu_seconds() const {
    clockid_t clock{};
    timespec used{};
    clock_getcpuclockid(process_.id(), &clock);
    clock_gettime(clock, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
  }

 private:
  struct Frame {
    double shown = 0;
    double cost = 0;
  };

  Command watched(Command program) const {
    program.insert(program.begin(), {"env", "LD_PRELOAD=" FRAME_LOG, "XDG_CONFIG_HOME=" + home_.path_of("config")});
    return program;
  }

  std::vector<Frame> frames() const {
    std::vector<Frame> logged;
    std::istringstream lines{process_.out()};
    for (Frame frame; lines >> frame.shown >> frame.cost;) logged.push_back(frame);
    return logged;
  }

  testing::ScratchFolder home_;
  double started_ = std::chrono::duration<double>{std::chrono::steady_clock::now().time_since_epoch()}.count();
  testing::Process process_;
};

double seconds_to_start(const Command& program) {
  return median_of(7, [&] { return WatchedWindow{program}.seconds_to_first_frame(); });
}

std::string written_out_steps(int steps) {
  std::string text = "script:\n";
  for (int step = 0; step < steps; ++step) text += fmt::format("  - {{schedule: t{0}, delay: {0}ms}}\n", step);
  return text;
}

}  // namespace

void window_section() {
  const testing::ScratchFolder folder;
  const Command lesson{HEAPBEAT_BINARY, "leader-and-followers"};
  const Command million{HEAPBEAT_BINARY, folder.write("million.yaml", pending_tasks(1'000'000, 64))};
  const Command long_file{HEAPBEAT_BINARY, folder.write("long.yaml", written_out_steps(390'000))};

  const Baseline bare_frame{"bare window", WatchedWindow{{BARE_WINDOW}}.median_frame_seconds()};
  for (const auto& [name, program] : {std::pair{"a lesson", lesson}, std::pair{"1,000,000 tasks", million}}) {
    const WatchedWindow window{program};
    window.await_rest();
    print_row(fmt::format("a whole frame at 1920x1080, {}", name), {window.median_frame_seconds()}, bare_frame,
              at_most(4));
    window.await_rest();
    const std::size_t frames = window.frame_count();
    const double cpu = window.cpu_seconds();
    const double seconds = seconds_for([] { std::this_thread::sleep_for(5s); });
    print_row(fmt::format("paused there: {} frames, and of a core", window.frame_count() - frames),
              {100 * (window.cpu_seconds() - cpu) / seconds, Unit::percent}, {"goal", 0.5}, at_most(1));
  }

  const auto worst_key_in = [&](const std::string& file) {
    const WatchedWindow window{{HEAPBEAT_BINARY, file}};
    window.await_rest();
    return window.worst_frame_seconds(
        {{"e", "numbersign", "x", "Return"}, {"ctrl+s"}, {"Escape", "e", "Right", "ctrl+z"}, {"ctrl+b", "Return"}});
  };
  print_row("the slowest frame while editing and saving 16 MB",
            {worst_key_in(folder.write("edited.yaml", written_out_steps(390'000)))},
            {"10 steps", worst_key_in(folder.write("short.yaml", written_out_steps(10)))}, at_most(2));

  const Baseline bare_start{"bare window", seconds_to_start({BARE_WINDOW})};
  print_row("start to first frame, a lesson", {seconds_to_start(lesson)}, bare_start, at_most(2));
  print_row("the same, 1,000,000 tasks", {seconds_to_start(million)}, bare_start, at_most(2));
  print_row("the same, a file of 16 MB", {seconds_to_start(long_file)}, bare_start, at_most(2));
}

}  // namespace heapbeat::bench
