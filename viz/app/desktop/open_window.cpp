#include "app/desktop/open_window.hpp"

#include <unistd.h>

#include <cstdint>
#include <utility>

#include "app/app.hpp"
#include "app/commands.hpp"
#include "app/desktop/glfw_window.hpp"
#include "app/dialogs/dialogs.hpp"
#include "support/files.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

void run_window(const lessons::Source& source, const session::Settings& settings, const Request& request,
                const std::string& refusal = {}) {
  // A short file is read before the window opens, so that its refusal needs no display.
  const bool is_long = source.text->size() > 500'000;
  session::Session session{is_long ? lessons::all().front().source() : source, request.real_threads, Job::Pump::thread};
  GlfwWindow window;
  App app{window, std::move(session), settings};
  if (is_long) {
    // A refusal leaves the frame as an exception, and so is treated as that of a short file is.
    app.state.open_with(
        SIZE_MAX, source.name, [source] { return source; }, &AppState::offer_recovery,
        [](const format::LoadError& error) { throw error; });
  } else if (!refusal.empty()) {
    app.state.show(
        message_dialog(words::text("window.cannot_open"), refusal + "\n\n" + words::text("window.first_lesson_open")));
  } else {
    request.scenario.empty() ? app.state.welcome() : app.state.offer_recovery();
  }

  while (!app.state.is_quitting) {
    const bool has_input = window.wait(app.time_to_sleep().count());
    if (const auto file = window.take_dropped_file()) app.post([file](AppState& on) { on.open_file(*file); });
    if (window.take_close_request()) command("quit").perform(app.state);
    window.set_full_screen(app.state.is_full_screen);
    if (!app.frame(has_input)) continue;
    window.set_title(app.title());
    if (!request.description_file.empty()) write_file(request.description_file, app.description());
  }
}

}  // namespace

void open_window(const Request& request) {
  const session::Settings settings = session::read_settings_file(session::settings_path());
  try {
    run_window(lessons::as_taught(request.scenario.empty() ? settings.lesson_to_do().source()
                                                           : lessons::file_or_lesson(request.scenario)),
               settings, request);
  } catch (const format::LoadError& refusal) {
    // Started from a desktop, the program has no terminal on which the refusal could be read.
    if (isatty(STDERR_FILENO) == 0 && GlfwWindow::has_display())
      run_window(lessons::all().front().source(), settings, request, refusal.what());
    throw;
  }
}

}  // namespace heapbeat::app
