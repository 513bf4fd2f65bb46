#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "format/scenario.hpp"
#include "support/shared_text.hpp"

namespace heapbeat::lessons {

/// A scenario's text, and where it is from.
struct Source {
  std::string name;  // the path as given, or the lesson's name
  SharedText text;
  bool is_file = false;

  /// The file's path; empty if the text is not from a file.
  std::filesystem::path file() const { return is_file ? name : ""; }
};

/// A built-in scenario. Lessons are the files NN-CHAPTER/NN-NAME.yaml of this folder, ordered by the numbers.
struct Lesson {
  std::string_view chapter;
  std::string_view name;
  std::string_view text;
  std::string number;  // its chapter's and its own, as in 2.5

  Source source() const { return {std::string{name}, std::string{text}}; }
};

const std::vector<Lesson>& all();
const Lesson* find(std::string_view name);

/// The files of scenarios/assignments. They are no part of the course, and fail until a student has mended them.
const std::vector<Lesson>& assignments();

/// Finds the assignment or lesson of this name; null if there is none.
const Lesson* find_built_in(std::string_view name);

/// The file of this name if there is one, or else the built-in one. Throws a format::LoadError if there is neither.
Source file_or_lesson(const std::string& name);

/// The lesson as a class first sees it: with the rules and departures of its broken run, if it has one, written in.
/// Any other source comes back as it is.
Source as_taught(Source source);

/// Loads a scenario that is to be shown. If it has a built-in lesson's name or title but does something else, the
/// text that it still shares with that lesson is marked as outdated, or cleared. Throws a format::LoadError.
format::Scenario load(const Source& source);

}  // namespace heapbeat::lessons
