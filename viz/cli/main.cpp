#include <cstdio>
#include <exception>
#include <stdexcept>
#include <string>

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include "app/app.hpp"
#include "cli/commands.hpp"
#include "cli/terminal_text.hpp"
#include "format/load_error.hpp"

namespace heapbeat::cli {
namespace {

constexpr auto scenario_help = "A scenario file, or the name of a lesson";
constexpr auto real_threads_help = "Play on OS threads and the real clock";

int dispatch(int argc, char** argv) {
  CLI::App program{"Shows how a scheduled thread pool works. With no command, it opens the window.", "heapbeat"};
  program.set_version_flag("--version", "heapbeat " HEAPBEAT_VERSION);
  program.require_subcommand(0, 1);

  app::Request window;
  CLI::Option* shown = program.add_option("SCENARIO", window.scenario, scenario_help);
  program.add_flag("--real-threads", window.real_threads, real_threads_help);
  program.add_option("--describe", window.description_file, "Write what each frame shows to this file")->group("");

  std::string lesson;
  CLI::App* lessons_command = program.add_subcommand("lessons", "List the lessons, or print the file of one");
  lessons_command->add_option("NAME", lesson, "The lesson to print");

  RunRequest request;
  CLI::App* run_command = program.add_subcommand("run", "Play a scenario without a window, and check its expects");
  run_command->add_option("SCENARIO", request.scenario, scenario_help)->required();
  run_command->add_flag("--json", request.json, "Print the full report as JSON");
  run_command->add_flag("--narrate", request.narrate, "Print the caption of every step");
  CLI::Option* real_threads = run_command->add_flag("--real-threads", request.options.real_threads, real_threads_help);
  run_command->add_option("--time-scale", request.options.time_scale, "Play this many times as fast; 0.5 is half speed")
      ->needs(real_threads);

  try {
    program.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? exit_success : exit_refused;
  }
  if (*shown && !program.get_subcommands().empty())
    throw std::runtime_error{"the command goes first, as in `heapbeat run FILE`"};
  request.options.real_threads |= window.real_threads;
  if (*lessons_command) return lessons(lesson);
  if (*run_command) return run(request);
  app::open_window(window);
  return exit_success;
}

}  // namespace
}  // namespace heapbeat::cli

int main(int argc, char** argv) {
  using namespace heapbeat;
  try {
    return cli::dispatch(argc, argv);
  } catch (const format::LoadError& error) {
    std::fputs((cli::one_line(error.what()) + "\n").c_str(), stderr);
  } catch (const std::exception& error) {
    std::fputs(("heapbeat: " + cli::one_line(error.what()) + "\n").c_str(), stderr);
  }
  return cli::exit_refused;
}
