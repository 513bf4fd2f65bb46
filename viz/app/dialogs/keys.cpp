#include <vector>

#include "app/commands.hpp"
#include "app/dialogs/dialogs.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {

Dialog keys_dialog() {
  std::vector<std::pair<std::string, std::string>> rows;
  for (const Command& action : commands()) {
    const bool is_new = rows.empty() || rows.back().first != action.key_names();
    if (is_new) rows.emplace_back(action.key_names(), words::text_for("hint", action.name));
  }
  const auto draw = [rows](Widgets& widgets, AppState& /*app*/) {
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {widgets.em() * 0.4F, 0});
    if (ImGui::BeginTable("keys", 4, ImGuiTableFlags_SizingFixedFit)) {
      const std::size_t half = (rows.size() + 1) / 2;
      for (std::size_t place = 0; place < 2 * half; ++place) {
        const std::size_t row = place / 2 + place % 2 * half;
        if (row >= rows.size()) break;
        ImGui::TableNextColumn();
        widgets.text(rows[row].first, widgets.theme().accent.strong);
        ImGui::TableNextColumn();
        widgets.text(rows[row].second);
      }
      ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    widgets.paragraph(words::text("window.other_keys"), widgets.theme().quiet.strong);
    return true;
  };
  return {words::text("control.keys"), {69, 0}, draw};
}

}  // namespace heapbeat::app
