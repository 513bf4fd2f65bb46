#include <filesystem>
#include <stdexcept>
#include <string_view>

#include "cli/commands.hpp"
#include "export/opening.hpp"
#include "format/limits.hpp"
#include "session/session.hpp"
#include "support/files.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::cli {
namespace {

/// The page as it was built: beside the program in a build folder, or where a package installs it.
std::string built_page() {
  const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  for (const char* place : {"page/heapbeat.html", "../share/heapbeat/heapbeat.html"}) {
    if (exists(folder / place)) return read_file(folder / place, SIZE_MAX);
  }
  throw std::runtime_error{words::text("export.no_page")};
}

}  // namespace

int web(const std::string& scenario, const std::string& output) {
  if (file_ending(output) != ".html") throw std::runtime_error{words::text("export.page_needs_html")};
  check_output(output, scenario);
  std::string page = built_page();
  if (!scenario.empty()) {
    const session::Opened opened{lessons::as_taught(lessons::file_or_lesson(scenario))};
    constexpr std::size_t most_bytes = format::limits::file_bytes / browser_memory_divisor;
    if (opened.document.source().text->size() > most_bytes)
      throw std::runtime_error{
          words::text("export.too_long_for_page", {{"most", most_bytes / format::limits::mebibyte}})};
    constexpr std::string_view slot = R"(<script id="opening" type="application/json">)";
    page.insert(page.find(slot) + slot.size(), exports::opening_of(opened.document.source()));
  }
  write_file(output, page);
  return exit_success;
}

}  // namespace heapbeat::cli
