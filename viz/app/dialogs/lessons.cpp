#include <vector>

#include "app/app_state.hpp"
#include "app/dialogs/dialogs.hpp"
#include "format/load.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {

Dialog lessons_dialog() {
  std::vector<std::string> titles;
  for (const lessons::Lesson& lesson : lessons::all()) titles.push_back(format::load(lesson.text, lesson.name).title);
  const auto draw = [titles](Widgets& widgets, AppState& app) {
    const std::vector<lessons::Lesson>& all = lessons::all();
    constexpr std::size_t columns = 3;
    const lessons::Lesson* chosen = nullptr;
    if (!ImGui::BeginTable("lessons", columns)) return true;
    ImGui::TableNextColumn();
    std::size_t column = 1;
    for (std::size_t number = 0; number < all.size(); ++number) {
      const lessons::Lesson& lesson = all[number];
      if (number == 0 || lesson.chapter != all[number - 1].chapter) {
        if (column < columns && (number + 2) * columns >= column * all.size()) {
          ++column;
          ImGui::TableNextColumn();
        }
        widgets.text(words::text_for("chapter", lesson.chapter), widgets.theme().leader.strong);
      }
      const bool is_open = !app.session.source().is_file && app.session.source().name == lesson.name;
      ImGui::Indent(widgets.em() * 0.8F);
      if (widgets.row(static_cast<int>(number), titles[number], is_open)) chosen = &lesson;
      if (is_open || number == 0) focus_on_opening();
      ImGui::Unindent(widgets.em() * 0.8F);
    }
    ImGui::EndTable();
    if (chosen) app.open(chosen->source());
    return chosen == nullptr;
  };
  return {words::text("window.lessons"), {70, 0}, draw};
}

}  // namespace heapbeat::app
