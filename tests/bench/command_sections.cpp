// The subcommands, as whole programs.

#include <thread>

#include <nlohmann/json.hpp>

#include "bench/inputs.hpp"
#include "bench/program_cost.hpp"
#include "bench/sections.hpp"
#include "bench/table.hpp"
#include "lessons/lessons.hpp"

namespace heapbeat::bench {
namespace {

double operations_a_second_a_core(const std::string& scenario) {
  return median_of(3, [&] {
    const auto finding =
        nlohmann::json::parse(output_of({HEAPBEAT_BINARY, "explore", scenario, "--json", "--budget", "2s"}));
    return finding["operations"].get<double>() / finding["seconds"].get<double>() / std::thread::hardware_concurrency();
  });
}

}  // namespace

void report_section() {
  const testing::ScratchFolder folder;
  const std::string million = folder.write("million.yaml", pending_tasks(1'000'000, 64));
  const std::string tenth = folder.write("tenth.yaml", pending_tasks(100'000, 64));
  const Cost ours = cost_of({HEAPBEAT_BINARY, "run", "--json", million}, 3);
  const std::string reference = HEAPBEAT_SOURCE_DIR "/tests/conformance/jdk-reference/run";
  output_of({reference, folder.write("small.yaml", pending_tasks(1, 1))});  // the first call compiles it
  print_row("`run --json`, 1,000,000 tasks", {ours.seconds},
            {"JDK reference", cost_of({reference, million}, 1).seconds}, faster_by(30));
  print_row("the same", {ours.seconds},
            {"100,000 tasks", cost_of({HEAPBEAT_BINARY, "run", "--json", tenth}, 5).seconds}, at_most(13));
  print_row("its peak memory", {ours.peak_bytes, Unit::bytes}, {"goal", 500e6}, at_most(1));
}

void explore_section() {
  const Baseline relacy{"Relacy", median_of(3, [] { return std::stod(output_of({RELACY_RATE})); })};
  const Figure lesson{operations_a_second_a_core("leader-and-followers"), Unit::per_second};
  print_row("`explore`, a lesson: operations on each core", lesson, relacy, at_least(2));
  print_row("the same", lesson, {"goal", 25e6}, at_least(1));
  const testing::ScratchFolder folder;
  print_row("`explore`, 100 tasks on 4 workers",
            {operations_a_second_a_core(folder.write("wide.yaml", pending_tasks(100, 4))), Unit::per_second}, relacy,
            at_least(2));
}

void export_section() {
  const testing::ScratchFolder folder;
  const std::string scenario = folder.write("steps.yaml", pending_tasks(200, 3));
  const auto seconds_to = [&](const std::string& ending, const testing::Command& options) {
    testing::Command command{HEAPBEAT_BINARY, "export", scenario, "-o", folder.path_of("out" + ending)};
    command.append_range(options);
    return cost_of(command, 3).seconds;
  };
  for (const char* ending : {".png", ".svg"}) {
    print_row(fmt::format("export {}, 10 times the pixels", ending), {seconds_to(ending, {"--size", "6072x3415"})},
              {"1920x1080", seconds_to(ending, {})}, at_most(10));
  }
  print_row("export .gif, 300 steps", {seconds_to(".gif", {"--to", "299"})},
            {"30 steps", seconds_to(".gif", {"--to", "29"})}, at_most(13));
  for (const char* ending : {".pdf", ".html"}) {
    print_row(fmt::format("export {}, 1,000 steps", ending), {seconds_to(ending, {"--to", "999"})},
              {"100 steps", seconds_to(ending, {"--to", "99"})}, at_most(13));
  }
  print_row("export a worksheet, 1,000 steps", {seconds_to(".pdf", {"--worksheet", "--to", "999"})},
            {"100 steps", seconds_to(".pdf", {"--worksheet", "--to", "99"})}, at_most(13));
}

void mark_section() {
  const auto seconds_to_mark = [](int submissions) {
    const testing::ScratchFolder folder;
    testing::Command command{HEAPBEAT_BINARY, "mark", "cure-the-deadlock"};
    const std::string text{lessons::find_built_in("cure-the-deadlock")->text};
    for (int student = 0; student < submissions; ++student)
      command.push_back(folder.write(fmt::format("{}.yaml", student), text));
    return cost_of(command, 5).seconds;
  };
  print_row("`mark`, 2,000 submissions", {seconds_to_mark(2000)}, {"200", seconds_to_mark(200)}, at_most(13));
}

}  // namespace heapbeat::bench
