#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <sstream>
#include <stdexcept>
#include <string>
#include <system_error>

#include <CLI/CLI.hpp>

#include "app/desktop/open_window.hpp"
#include "cli/commands.hpp"
#include "cli/terminal_text.hpp"
#include "format/duration.hpp"
#include "format/load_error.hpp"
#include "format/vocabulary.hpp"
#include "lessons/lessons.hpp"
#include "support/enum_names.hpp"

namespace heapbeat::cli {
namespace {

constexpr auto scenario_help = "A scenario file, or the name of a lesson";
constexpr auto real_threads_help = "Play on OS threads and the real clock";
constexpr auto expects_help = "Count the expects even away from the default schedule";

void add_without(CLI::App& command, std::vector<Rule>& rules) {
  const auto read = [&rules](const std::vector<std::string>& names) {
    std::ranges::transform(names, std::back_inserter(rules), format::parse_rule);
  };
  command
      .add_option_function<std::vector<std::string>>("--without", read,
                                                     "Strike out a rule of the executor; may be repeated")
      ->type_name("RULE")
      ->allow_extra_args(false)
      ->delimiter(',');
}

CLI::App* add_explore_command(CLI::App& program, ExploreRequest& request) {
  CLI::App* command = program.add_subcommand("explore", "Search for a schedule that breaks an invariant");
  command->add_option("SCENARIO", request.scenario, scenario_help)->required();
  command->add_flag("--json", request.json, "Print the verdict as JSON");
  add_without(*command, request.without);
  const auto read_budget = [&request](const std::string& text) {
    request.options.budget = format::parse_duration(text);
    if (request.options.budget <= Nanos::zero()) throw std::invalid_argument{"the budget must be above 0"};
  };
  command->add_option_function<std::string>("--budget", read_budget, "How long to search; 10s unless given")
      ->type_name("DURATION");
  command->add_flag("--expects", request.options.counts_expects, expects_help);
  command->add_option("-o,--output", request.output, "Save a failing run as a scenario")->type_name("FILE");
  return command;
}

CLI::App* add_mark_command(CLI::App& program, MarkRequest& request) {
  CLI::App* command = program.add_subcommand("mark", "Apply an assignment's checks to students' scenarios");
  std::string help = "A scenario file whose top-level expect holds the checks, or one of:";
  for (const lessons::Lesson& assignment : lessons::assignments()) help.append(" ").append(assignment.name);
  command->add_option("ASSIGNMENT", request.assignment, help)->required();
  command->add_option("SUBMISSION", request.submissions, "The students' scenario files")->required();
  command->add_flag("--csv", request.csv, "Print the columns file, passed and detail, for a spreadsheet");
  return command;
}

exports::Pixels parse_size(const std::string& text) {
  exports::Pixels size;
  char times = 0;
  std::istringstream stream{text};
  if (!(stream >> size.width >> times >> size.height) || std::tolower(times) != 'x' || !stream.eof()) {
    throw std::invalid_argument{"write the size as in 1920x1080"};
  }
  return size;
}

CLI::App* add_export_command(CLI::App& program, std::string& scenario, exports::Request& request) {
  CLI::App* command =
      program.add_subcommand("export", "Write a picture, an animation, a handout, a web page or a Java program");
  command->add_option("SCENARIO", scenario, scenario_help)->required();
  command->add_option("-o,--output", request.output, "A .png, .svg, .gif, .pdf, .html or .java file")
      ->type_name("FILE")
      ->required();
  const auto add_step = [&](const char* name, const char* help, const std::function<void(const std::uint64_t&)>& take) {
    return command->add_option_function<std::uint64_t>(name, take, help)
        ->check(CLI::Range(0, INT32_MAX).description(""));
  };
  CLI::Option* step = add_step("--step", "One step; they count from 0, where the window opens",
                               [&request](auto n) { request.from = request.to = n; });
  add_step("--from", "The first step", [&request](auto n) { request.from = n; })->excludes(step);
  add_step("--to", "The last step", [&request](auto n) { request.to = n; })->excludes(step);
  command->add_option_function<std::string>(
      "--size", [&request](const std::string& text) { request.size = parse_size(text); }, "In pixels, as in 1920x1080");
  const std::vector<std::string> panels{enum_names<scene::Panel>.begin(), enum_names<scene::Panel>.end()};
  const auto read_panel = [&request](const std::string& name) { request.panel = enum_named<scene::Panel>(name); };
  command->add_option_function<std::string>("--panel", read_panel, "Draw this panel alone")
      ->check(CLI::IsMember(panels));
  command->add_flag("--source", request.view.shows_source, "Show the executor's C++ in place of its outline");
  command->add_option("--theme", request.theme, "light, dark or contrast");
  command->add_flag("--worksheet", request.is_worksheet, "A PDF of the questions, with blank trees and an answer key");
  return command;
}

/// Exits at once. A pool would catch std::bad_alloc as a task's failure, and the run would go on to a wrong result.
[[noreturn]] void end_for_lack_of_memory() {
  std::fputs("heapbeat: out of memory\n", stderr);
  std::_Exit(exit_refused);
}

/// Whether the OS refused to start a thread. The exception's own message does not mention threads, so main adds that.
bool is_refused_thread(const std::exception& error) {
  const auto* refusal = dynamic_cast<const std::system_error*>(&error);
  return refusal && refusal->code() == std::errc::resource_unavailable_try_again;
}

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

  add_without(*run_command, request.without);
  run_command->add_flag("--expects", request.options.checks_expects_anyway, expects_help);

  std::string exported;
  exports::Request export_request;
  const CLI::App* export_command = add_export_command(program, exported, export_request);

  std::string page_scenario;
  std::string page_file;
  CLI::App* web_command = program.add_subcommand("web", "Write the whole app as one file that opens in a browser");
  web_command->add_option("SCENARIO", page_scenario, "The scenario file or the lesson that it opens on");
  web_command->add_option("-o,--output", page_file, "An .html file")->type_name("FILE")->required();

  ExploreRequest search;
  const CLI::App* explore_command = add_explore_command(program, search);

  MarkRequest homework;
  const CLI::App* mark_command = add_mark_command(program, homework);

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
  if (*explore_command) return explore(search);
  if (*mark_command) return mark(homework);
  if (*export_command) return export_scenario(exported, export_request);
  if (*web_command) return web(page_scenario, page_file);
  app::open_window(window);
  return exit_success;
}

}  // namespace
}  // namespace heapbeat::cli

int main(int argc, char** argv) {
  using namespace heapbeat;
  std::set_new_handler(cli::end_for_lack_of_memory);
  std::signal(SIGXFSZ, SIG_IGN);  // a write over the file size limit then fails with an error, not a signal
  try {
    return cli::dispatch(argc, argv);
  } catch (const format::LoadError& error) {
    std::fputs((cli::one_line(error.what()) + "\n").c_str(), stderr);
  } catch (const std::exception& error) {
    const std::string opening = cli::is_refused_thread(error) ? "heapbeat: cannot start a thread: " : "heapbeat: ";
    std::fputs((opening + cli::one_line(error.what()) + "\n").c_str(), stderr);
  }
  return cli::exit_refused;
}
