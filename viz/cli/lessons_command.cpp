#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "format/load.hpp"
#include "lessons/lessons.hpp"
#include "report/output.hpp"

namespace heapbeat::cli {

int lessons(const std::string& name) {
  report::Output out{stdout};
  if (name.empty()) {
    std::size_t width = 0;
    for (const auto& lesson : lessons::all()) width = std::max(width, lesson.name.size());
    for (const auto& lesson : lessons::all()) {
      out << fmt::format("{:{}}  {}\n", lesson.name, width, format::load(lesson.text, lesson.name).title);
    }
  } else if (const lessons::Lesson* lesson = lessons::find_built_in(name)) {
    out << lesson->text;
  } else {
    throw std::runtime_error{fmt::format("there is no lesson `{}`; `heapbeat lessons` lists them", name)};
  }
  out.finish();
  return exit_success;
}

}  // namespace heapbeat::cli
