#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "format/scenario.hpp"

namespace heapbeat::words {

struct ProgramLine {
  static constexpr format::StepId no_step = UINT32_MAX;

  int depth = 0;  // of its indentation
  std::string code;
  std::string comment;
  format::StepId step = no_step;  // the step that the line performs
  bool is_setup = false;
  std::string task;  // the identifier in `code` that stands for the step's task, if there is one
};

/// A scenario as the Java program that it stands for. The Program panel shows `lines`, and `java_file` puts those same
/// lines into a class.
struct Program {
  static constexpr std::uint32_t no_line = UINT32_MAX;

  std::vector<ProgramLine> lines;           // the body of `main`, and then the methods that call the pool
  std::size_t end_of_main = 0;              // the index of the first line after that body
  std::vector<std::uint32_t> line_of_step;  // for a `say` or an `expect`, that of the call which it is about
  std::vector<std::string> members;         // the class's other fields and methods, if `is_whole` was asked for
};

Program program_of(const format::Scenario& scenario, bool is_whole = false);

/// A source file for JDK 17 or later, which stops itself just after `end`.
std::string java_file(const format::Scenario& scenario, std::string_view class_name, Nanos end);

}  // namespace heapbeat::words
