// heapbeat_bench SECTION prints that section's rows. With no argument it lists the sections.

#include <array>
#include <exception>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "bench/sections.hpp"
#include "bench/table.hpp"

int main(int argc, char** argv) try {
  using namespace heapbeat::bench;
  constexpr auto sections = std::to_array<std::pair<std::string_view, void (*)()>>({
      {"heading", print_heading},
      {"frame", frame_section},
      {"window", window_section},
      {"seek", seek_section},
      {"edit", edit_section},
      {"recording", recording_section},
      {"hour", hour_section},
      {"report", report_section},
      {"explore", explore_section},
      {"library", library_section},
      {"export", export_section},
      {"mark", mark_section},
      {"page", page_section},
  });
  for (const auto& [name, print] : sections) {
    if (argc == 1) fmt::print("{}\n", name);
    if (argc == 2 && name == argv[1]) print();
  }
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
