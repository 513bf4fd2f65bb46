// The app in a browser. tests/page/measure.py drives Chromium, and prints a name and a time on each line.

#include <filesystem>
#include <map>
#include <sstream>

#include "bench/inputs.hpp"
#include "bench/program_cost.hpp"
#include "bench/sections.hpp"
#include "bench/table.hpp"

namespace heapbeat::bench {

void page_section() {
  const testing::ScratchFolder folder;
  const std::string scenario = folder.write("many.yaml", pending_tasks(100'000, 64));
  const std::string page = folder.path_of("heapbeat.html");
  output_of({HEAPBEAT_BINARY, "web", "-o", page});
  std::istringstream lines{
      output_of({"/usr/bin/python3", "-B", HEAPBEAT_SOURCE_DIR "/tests/page/measure.py", scenario})};
  std::map<std::string, double> seconds;
  for (std::string name; lines >> name;) lines >> seconds[name];

  print_row("the page: its size", {static_cast<double>(std::filesystem::file_size(page)), Unit::bytes}, {"goal", 4e6},
            at_most(1));
  print_row("its first frame", {seconds.at("first_frame")}, {"goal", 0.7}, at_most(1));
  print_row("its report on 100,000 tasks", {seconds.at("report")},
            {"desktop", cost_of({HEAPBEAT_BINARY, "run", "--json", scenario}, 5).seconds}, at_most(3));
  const Baseline frame{"goal", 0.016};
  print_row("its frame, stepping through a lesson", {seconds.at("step")}, frame, at_most(1));
  print_row("from one such frame to the next", {seconds.at("interval")}, one_frame);
  print_row("its frame among 100,000 tasks", {seconds.at("step_among_many")}, frame, at_most(1));
  print_row("its longest turn during a search", {seconds.at("search")}, frame, at_most(1));
  print_row("its longest turn during each kind of export", {seconds.at("export")}, frame, at_most(1));
}

}  // namespace heapbeat::bench
