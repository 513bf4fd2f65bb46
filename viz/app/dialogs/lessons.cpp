#include <algorithm>
#include <sstream>
#include <vector>

#include <fmt/format.h>

#include "app/app_state.hpp"
#include "app/dialogs/dialogs.hpp"
#include "format/load.hpp"
#include "format/spelling.hpp"
#include "words/catalogue.hpp"
#include "words/code/program.hpp"

namespace heapbeat::app {
namespace {

struct CourseEntry {
  const lessons::Lesson* lesson = nullptr;
  std::string title;
  std::string heading_words;  // its number, name and title
  std::string all_words;      // those, its text and its Java

  /// Whether `words` holds every word that was typed, in any letter case.
  static bool has_all(const std::string& words, const std::string& typed) {
    std::istringstream wanted{typed};
    for (std::string word; wanted >> word;) {
      if (!words.contains(format::simplified(word))) return false;
    }
    return true;
  }
};

std::vector<CourseEntry> course_entries() {
  std::vector<CourseEntry> entries;
  for (const lessons::Lesson& lesson : lessons::all()) {
    const format::Scenario scenario = format::load(lesson.text, lesson.name);
    const std::string heading = fmt::format("{} {} {}", lesson.number, lesson.name, scenario.title);
    std::string all = fmt::format("{} {} {} {}", heading, scenario.goal, scenario.about, scenario.takeaway);
    for (const words::ProgramLine& line : words::program_of(scenario).lines) all += line.code;
    entries.push_back({&lesson, scenario.title, format::simplified(heading), format::simplified(all)});
  }
  return entries;
}

class CourseList {
 public:
  bool operator()(Widgets& widgets, AppState& app) {
    ImGui::AlignTextToFramePadding();
    widgets.text(words::text("course.search"), widgets.theme().quiet.strong);
    ImGui::SameLine();
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    const bool is_entered = widgets.text_field("search", typed_, 14);
    const auto done = std::ranges::count_if(entries_, [&](const CourseEntry& it) { return is_done(app, it); });
    ImGui::SameLine();
    widgets.text(words::text("course.progress", {{"done", done}, {"count", entries_.size()}}),
                 widgets.theme().quiet.strong);

    std::vector<const CourseEntry*> found;
    for (const CourseEntry& entry : entries_) {
      if (CourseEntry::has_all(entry.all_words, typed_)) found.push_back(&entry);
    }
    if (found.empty()) widgets.text(words::text("course.none"));
    const CourseEntry* chosen = draw_list(widgets, app, found);
    if (is_entered && !typed_.empty() && !found.empty()) {
      const auto best = std::ranges::find_if(
          found, [&](const CourseEntry* it) { return CourseEntry::has_all(it->heading_words, typed_); });
      chosen = best == found.end() ? found.front() : *best;
    }
    if (chosen) app.open(lessons::as_taught(chosen->lesson->source()));
    return chosen == nullptr;
  }

 private:
  static bool is_done(const AppState& app, const CourseEntry& entry) {
    return app.settings.lessons_done.contains(std::string{entry.lesson->name});
  }

  const CourseEntry* draw_list(Widgets& widgets, const AppState& app,
                               const std::vector<const CourseEntry*>& found) const {
    const auto columns =
        std::max<std::size_t>(1, static_cast<std::size_t>(ImGui::GetContentRegionAvail().x / widgets.em() / 23));
    const CourseEntry* chosen = nullptr;
    if (!ImGui::BeginTable("lessons", static_cast<int>(columns))) return nullptr;
    ImGui::TableNextColumn();
    for (std::size_t number = 0, column = 1; number < found.size(); ++number) {
      const lessons::Lesson& lesson = *found[number]->lesson;
      if (number == 0 || lesson.chapter != found[number - 1]->lesson->chapter) {
        if (column < columns && (number + 2) * columns >= column * entries_.size()) {
          ++column;
          ImGui::TableNextColumn();
        }
        widgets.text(words::text_for("chapter", lesson.chapter), widgets.theme().leader.strong);
      }
      const std::string row = words::text(is_done(app, *found[number]) ? "course.done" : "course.lesson",
                                          {{"number", lesson.number}, {"title", found[number]->title}});
      if (widgets.row(static_cast<int>(found[number] - entries_.data()), row, &lesson == app.lesson()))
        chosen = found[number];
    }
    ImGui::EndTable();
    return chosen;
  }

  std::vector<CourseEntry> entries_ = course_entries();
  std::string typed_;
};

}  // namespace

Dialog lessons_dialog() { return {words::text("window.lessons"), {76, 42}, CourseList{}}; }

}  // namespace heapbeat::app
