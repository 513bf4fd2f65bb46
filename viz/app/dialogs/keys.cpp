#include <vector>

#include "app/commands.hpp"
#include "app/dialogs/dialogs.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

class KeysDialog final : public Dialog {
 public:
  KeysDialog() : Dialog{words::text("control.keys"), {69, 0}} {
    for (const Command& action : commands()) {
      const bool is_new = rows_.empty() || rows_.back().first != action.key_names();
      if (is_new) rows_.emplace_back(action.key_names(), words::text_for("hint", action.name));
    }
  }

  bool draw(Widgets& widgets, AppState& /*app*/) override {
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {widgets.em() * 0.4F, 0});
    if (ImGui::BeginTable("keys", 4, ImGuiTableFlags_SizingFixedFit)) {
      const std::size_t half = (rows_.size() + 1) / 2;
      for (std::size_t place = 0; place < 2 * half; ++place) {
        const std::size_t row = place / 2 + place % 2 * half;
        if (row >= rows_.size()) break;
        ImGui::TableNextColumn();
        widgets.text(rows_[row].first, widgets.theme().accent.strong);
        ImGui::TableNextColumn();
        widgets.text(rows_[row].second);
      }
      ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    widgets.paragraph(words::text("window.other_keys"), widgets.theme().quiet.strong);
    return true;
  }

 private:
  std::vector<std::pair<std::string, std::string>> rows_;
};

}  // namespace

std::unique_ptr<Dialog> keys_dialog() { return std::make_unique<KeysDialog>(); }

}  // namespace heapbeat::app
