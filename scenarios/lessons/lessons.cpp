#include "lessons/lessons.hpp"

#include <algorithm>
#include <filesystem>
#include <system_error>

#include "format/load.hpp"
#include "format/load_error.hpp"
#include "format/text_edits.hpp"
#include "support/embedded_file.hpp"

namespace heapbeat {

std::span<const EmbeddedFile> lesson_files();
std::span<const EmbeddedFile> assignment_files();

namespace lessons {
namespace {

std::string_view without_number(std::string_view name) { return name.substr(name.find('-') + 1); }

}  // namespace

const std::vector<Lesson>& all() {
  static const auto lessons = [] {
    std::vector<Lesson> found;
    for (const auto& [path, text] : lesson_files()) {
      const std::size_t slash = path.find('/');
      const std::string_view stem = path.substr(slash + 1, path.rfind('.') - slash - 1);
      const auto number = [](std::string_view name) { return std::to_string(std::stoi(std::string{name})); };
      found.push_back(
          {without_number(path.substr(0, slash)), without_number(stem), text, number(path) + "." + number(stem)});
    }
    return found;
  }();
  return lessons;
}

const Lesson* find(std::string_view name) {
  const auto found = std::ranges::find(all(), name, &Lesson::name);
  return found == all().end() ? nullptr : &*found;
}

const std::vector<Lesson>& assignments() {
  static const auto tasks = [] {
    std::vector<Lesson> found;
    found.reserve(assignment_files().size());
    for (const auto& [path, text] : assignment_files()) found.push_back({{}, path.substr(0, path.rfind('.')), text});
    return found;
  }();
  return tasks;
}

const Lesson* find_built_in(std::string_view name) {
  const auto found = std::ranges::find(assignments(), name, &Lesson::name);
  return found == assignments().end() ? find(name) : &*found;
}

Source as_taught(Source source) {
  const Lesson* lesson = source.is_file ? nullptr : find(source.name);
  if (!lesson || lesson->text != *source.text) return source;
  if (const auto broken = format::load(lesson->text, lesson->name).broken)
    source.text = format::with_departures(format::with_rules(lesson->text, broken->without), broken->departures);
  return source;
}

Source file_or_lesson(const std::string& name) {
  std::error_code ignored;
  const auto status = std::filesystem::status(name, ignored);
  const Lesson* lesson = find_built_in(name);
  if (lesson && (!exists(status) || is_directory(status))) return lesson->source();
  if (status.type() == std::filesystem::file_type::not_found && name.find_first_of("./") == std::string::npos) {
    throw format::LoadError{name, {}, "no such file or lesson; `heapbeat lessons` lists the lessons"};
  }
  return {name, format::read_text_file(name), true};
}

}  // namespace lessons
}  // namespace heapbeat
